import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { NOTICE_TYPES } from "@floorforge/contracts";
import { runServices } from "@floorforge/service";
import { GLOBAL, newGoalId, Store } from "@floorforge/store";
import { startForge } from "@floorforge/testkit/forge";
import { GOAL, reply, script, shellChecks, submit } from "@floorforge/testkit/project";
import { startRedis } from "@floorforge/testkit/redis";
import { startTelegram } from "@floorforge/testkit/telegram";
import { until } from "@floorforge/testkit/until";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { service } from "../src/index.ts";
import { notifierSettings } from "../src/settings.ts";

const redis = await startRedis();
const store = new Store(redis.url, () => {});
beforeEach(() => store.redis.flushall());
afterAll(() => {
  store.close();
  return redis.stop();
});

async function notifier(env) {
  const running = await runServices([service], { REDIS_URL: redis.url, FORGE_LOG_LEVEL: "silent", ...env });
  return { [Symbol.asyncDispose]: running.stop };
}

async function goalOf(text = "a sundial") {
  const id = newGoalId();
  await store.goals.create(id, { kind: "build", text, budgetUsd: 1 });
  const emit = (type, message = type, rest = {}) => store.goal(id).events.emit({ type, message, ...rest });
  return { id, emit };
}

const secondLines = ({ messages }) => messages.map((message) => message.split("\n")[1]);
const received = (telegram, count) => until(`${count} messages`, () => telegram.messages.length >= count);

test("a listed user's reply to the bot is a message to its goal, and Elira's decision comes back", async () => {
  await using telegram = await startTelegram();
  const steer = { ...shellChecks, "elira.steer": () => reply(submit({ decision: "Nothing changes." })) };
  await using forge = await startForge(script(["ink"], steer), {
    env: { ...telegram.env, TELEGRAM_REPLY_FROM: "7, 8" },
  });
  const goal = await forge.build();
  await received(telegram, 3);
  const news = telegram.messages[2];
  telegram.reply(9, "From a stranger", news);
  telegram.reply(7, "To a stranger's copy", news, 9);
  telegram.reply(8, "Use <b>violet</b>", news);
  telegram.reply(7, "Anyone?", news.replaceAll(goal.id, "gone"));
  await until("all to be read", () => telegram.unconfirmed() === 0);
  expect((await forge.settled(goal)).messages).toMatchObject([{ text: "Use <b>violet</b>" }]);
  await until("the decision", () => secondLines(telegram).includes("Elira: Nothing changes."));
  expect(telegram.messages).toContainEqual(expect.stringContaining("Not taken: That goal is gone"));
});

test("a build is met while Telegram is down, and its news follows with the status of the time", async () => {
  await using telegram = await startTelegram();
  telegram.faults.push(...Array(50).fill({ status: 502 }));
  await using forge = await startForge(script(["ink"], shellChecks), { without: ["trials"], env: telegram.env });
  expect((await forge.build()).status).toBe("met");
  expect(telegram.messages).toEqual([]);

  telegram.faults.length = 0;
  await until("the news", () => telegram.messages.length === 3, 70_000);
  expect(telegram.messages).toEqual([
    expect.stringMatching(/Floor started ink\n.*Status: running/s),
    expect.stringMatching(/Floor LIVE ink\n.*Status: running/s),
    expect.stringMatching(/Goal met\n.*Status: met/s),
  ]);
  for (const message of telegram.messages) expect(message).toContain(GOAL);
});

test("every kind of notice is sent, and users' text stays text within the limit", async () => {
  await using telegram = await startTelegram();
  await using _ = await notifier(telegram.env);
  const markup = '</code><a href="x">&amp; *_[ \ud83d';
  const goal = await goalOf(`${markup} ${"😀<".repeat(15_000)}`);
  await goal.emit("tool.called");
  for (const type of NOTICE_TYPES) await goal.emit(type, "&😀".repeat(9000), { floor: "<i>".repeat(500) });
  await received(telegram, NOTICE_TYPES.length);
  expect(new Set(telegram.messages).size).toBe(NOTICE_TYPES.length);
  for (const message of telegram.messages) expect(message).toContain(`Goal: ${markup.toWellFormed()}`);
});

test("FORGE_NOTIFY chooses by name or by group", async () => {
  await using telegram = await startTelegram();
  await using _ = await notifier({ ...telegram.env, FORGE_NOTIFY: "Floor, breaker.opened" });
  const goal = await goalOf();
  for (const type of NOTICE_TYPES) await goal.emit(type);
  await received(telegram, 4);
  expect(secondLines(telegram)).toEqual(["floor.started", "floor.live", "floor.blocked", "breaker.opened"]);
});

test("two notifiers keep to retry_after and to the order, and drop only a message that is refused", async () => {
  await using telegram = await startTelegram();
  await using _one = await notifier(telegram.env);
  await using _two = await notifier(telegram.env);
  telegram.faults.push({ status: 400 }, { status: 429, retryAfter: 2 });
  const goal = await goalOf();
  for (const name of ["refused", "a", "b", "c"]) await goal.emit("floor.live", name);
  await received(telegram, 3);
  expect(secondLines(telegram)).toEqual(["a", "b", "c"]);
});

test("a restart catches up on what was missed, under a wrong chat too, and repeats nothing", async () => {
  await using telegram = await startTelegram();
  const goal = await goalOf();
  await goal.emit("floor.live", "before anyone asked");
  expect(await store.redis.exists(GLOBAL.outbox)).toBe(0);
  {
    await using _ = await notifier(telegram.env);
    await goal.emit("floor.live", "first");
    await received(telegram, 1);
  }
  await goal.emit("goal.met", "missed");
  await store.goals.remove(goal.id);
  {
    telegram.faults.push({ status: 400, description: "Bad Request: chat not found" });
    await using _ = await notifier(telegram.env);
    await until("the refusal", () => telegram.faults.length === 0);
  }
  await using _ = await notifier(telegram.env);
  await received(telegram, 2);
  expect(secondLines(telegram)).toEqual(["first", "missed"]);
  expect(telegram.messages[1]).toContain("Goal: a sundial");
});

test("a webhook is signed, is tried again under the same id, and does not wait for Telegram", async () => {
  const requests = [];
  const receiver = createServer(async (request, response) => {
    requests.push({ headers: request.headers, body: await text(request) });
    response.writeHead(requests.length === 1 ? 503 : 204).end();
  }).listen(0, "127.0.0.1");
  await once(receiver, "listening");
  onTestFinished(() => receiver.close().closeAllConnections());
  await using telegram = await startTelegram();
  telegram.faults.push({ status: 429, retryAfter: 600 });
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const url = `http://127.0.0.1:${receiver.address().port}`;
  await using _ = await notifier({ ...telegram.env, FORGE_WEBHOOK_URL: url, FORGE_WEBHOOK_SECRET: secret });

  const goal = await goalOf("cadran solaire ☀");
  await goal.emit("goal.waiting", "Out of money", { data: { waitingFor: "budget" } });
  await until("two tries", () => requests.length === 2);
  const [first, { body, headers }] = requests;
  expect(headers["webhook-id"]).toBe(first.headers["webhook-id"]);
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    type: "goal.waiting",
    data: { goal: { id: goal.id, text: "cadran solaire ☀" }, message: "Out of money", waitingFor: "budget" },
  });
});

test.each([
  [{ FORGE_NOTIFY: "goal.mett" }, /"goal.mett" is none of .*goal.met/],
  [{ FORGE_WEBHOOK_URL: "http://127.0.0.1/" }, /FORGE_WEBHOOK_SECRET: must be set/],
  [{ FORGE_WEBHOOK_URL: "http://127.0.0.1/", FORGE_WEBHOOK_SECRET: "hunter22" }, /at least 24 bytes/],
  [{ TELEGRAM_API_ROOT: "nowhere" }, /TELEGRAM_API_ROOT: must be/],
])("%o is refused with its cause", (env, cause) => {
  expect(() => notifierSettings(env)).toThrow(cause);
});

test("half of Telegram's settings earn a warning, and stop no build", () => {
  expect(notifierSettings({ TELEGRAM_BOT_TOKEN: "1:a" })).toMatchObject({
    channels: [],
    warning: expect.stringContaining("TELEGRAM_CHAT_ID"),
  });
});
