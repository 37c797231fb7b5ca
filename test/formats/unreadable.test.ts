import { hash } from "node:crypto";
import { startRedis } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Runtime } from "../../packages/service/src/runtime.ts";
import { startStageWorker } from "../../packages/service/src/stage-worker.ts";
import { Store } from "../../packages/store/src/index.ts";
import { GLOBAL } from "../../packages/store/src/keys.ts";
import { planGoal } from "../../services/planner/src/plan-goal.ts";
import { sweep } from "../../services/planner/src/sweep.ts";
import { dumpRedis, loadRedis } from "./dump.ts";
import { commands, shown } from "./stored.ts";

/** What a test does to each goal after the real upgrade step. */
const step = vi.hoisted(() => ({ after: (_goal) => {} }));
vi.mock("../../packages/workflows/src/upgrade/from-1.ts", async (original) => {
  const { from1 } = await original();
  return {
    from1(stored) {
      const goal = from1(stored);
      step.after(goal);
      return goal;
    },
  };
});

const server = await startRedis();
const runtime = new Runtime({ REDIS_URL: server.url, FORGE_LOG_LEVEL: "silent" });
const { store } = runtime;
const { redis } = store;
afterAll(() => runtime.close().finally(server.stop));

const idOf = (name) => shown.goals[name].goal.id;
const [ASK, DOC, INBOX, MET] = ["running-ask", "running-doc", "running-inbox", "ask-met"].map(idOf);
const key = (id) => `forge:goal:${id}`;
// Redis gives a hash's fields in any order.
const keptOf = async (id) =>
  (await dumpRedis(redis, `${key(id)}*`)).map((one) => one.map((value) => JSON.stringify(value)).sort());
const plan = (id) => planGoal(runtime, store.goal(id));
const eventsOf = async (id, type) => (await store.goal(id).events.all()).filter((event) => event.type === type);

beforeEach(async () => {
  step.after = () => {};
  await redis.flushall();
  const isWanted = ([, name]) =>
    !name.startsWith("forge:goal:") || [ASK, DOC, INBOX, MET].some((id) => name.includes(id));
  await loadRedis(redis, commands.filter(isWanted));
  await redis.del("forge:archived");
});

async function refusalOf(id, command) {
  const { planning } = store.goal(id);
  const commandId = await planning.post(command);
  await plan(id);
  return (await planning.reply(commandId, AbortSignal.timeout(10_000))).refusal;
}

async function finish(id, result) {
  const { leases } = store.goal(id);
  const [{ stageId, delivery }] = await leases.open();
  await leases.finish((await leases.claim(stageId, delivery)).lease, { finished: true, result });
  await plan(id);
}

test("processes that start together upgrade each goal once, and its stages follow the step", async () => {
  step.after = (goal) => {
    if (goal.state?.goalId !== DOC) return;
    const [stage] = goal.state.open;
    goal.state.open = [{ ...stage, id: "other", input: { ...stage.input, tries: 99 } }];
    goal.newEvents = [{ type: "goal.notice", message: "Upgraded" }];
  };
  const other = new Store(server.url, console.error);
  await Promise.all([store.ready(), other.ready()]).finally(() => other.close());
  expect(await redis.get("forge:format")).toBe("2");
  expect((await eventsOf(DOC, "goal.notice")).filter(({ message }) => message === "Upgraded")).toHaveLength(1);
  expect(await store.goal(DOC).leases.open()).toMatchObject([{ stageId: "other" }]);
  expect((await store.goal(DOC).leases.claim("other", 1)).stage.input.tries).toBe(99);
  expect(await redis.keys(`${key(DOC)}:journal:*`)).toEqual([]);
  expect((await store.goal(INBOX).planning.load()).inputs).toHaveLength(1);
});

test("a goal that no start-up has upgraded is shown, and is worked on only after its upgrade", async () => {
  const { leases } = store.goal(ASK);
  const [{ stageId, delivery }] = await leases.open();
  expect(await store.goals.find(ASK)).toMatchObject({ status: "running" });
  expect(await leases.claim(stageId, delivery)).toBeUndefined();
  expect(await store.goal(ASK).planning.isDue()).toBe(true);
  await plan(ASK);
  await finish(ASK, { answer: "With ink." });
  expect(await store.goals.find(ASK)).toMatchObject({ status: "met", answer: "With ink." });
});

test("a step that throws fails only unfinished goals, which go on under a release that can upgrade them", async () => {
  step.after = ({ order }) => {
    if (order.kind === "ask") throw new Error("No such shape.");
  };
  await store.ready();
  const goals = await Promise.all([ASK, MET, DOC].map((id) => store.goals.find(id)));
  expect(goals).toMatchObject([
    { status: "failed", reason: expect.stringContaining("No such shape.") },
    { status: "met" },
    { status: "running" },
  ]);
  await expect(store.goal(ASK).planning.post({ name: "resume" })).rejects.toThrow("No such shape.");

  step.after = () => {};
  await store.ready();
  await finish(ASK, { answer: "With ink." });
  expect((await store.goals.find(ASK)).status).toBe("met");
});

test("a goal that cannot be upgraded is cancelled, and stays so under a release that can upgrade it", async () => {
  step.after = () => {
    throw new Error("No such shape.");
  };
  await store.ready();
  const cancel = async ({ planning }) =>
    (await planning.reply(await planning.post({ name: "cancel" }), AbortSignal.timeout(10_000))).refusal;
  expect(await cancel(store.goal(ASK))).toBeNull();
  expect(await cancel(store.goal(MET))).toMatch("No such shape.");
  await store.ready();
  expect((await store.goals.find(ASK)).status).toBe("cancelled");

  step.after = () => {};
  await store.ready();
  await plan(ASK);
  const goals = await Promise.all([ASK, MET].map((id) => store.goals.find(id)));
  expect(goals).toMatchObject([{ status: "cancelled" }, { status: "met" }]);
});

test("a goal of a later release is refused by name, and nothing touches it", async () => {
  await redis.hset(key(INBOX), "format", 9);
  await redis.hset(key(ASK), "format", 9);
  const before = await Promise.all([INBOX, ASK].map(keptOf));
  await store.ready();
  await sweep(runtime);
  const refusal = `The goal ${INBOX} is in format 9`;
  await expect(store.goals.find(INBOX)).rejects.toThrow(refusal);
  await expect(plan(INBOX)).rejects.toThrow(refusal);
  await expect(store.goal(INBOX).planning.post({ name: "cancel" })).rejects.toThrow(refusal);
  expect((await store.goals.page(100)).goals.map(({ id }) => id).sort()).toEqual([DOC, MET].sort());
  expect(await Promise.all([INBOX, ASK].map(keptOf))).toEqual(before);
});

test.for([
  ["is no JSON", () => "{", /state cannot be read/],
  ["does not validate", (json) => json.replace('"floors":', '"lost":').replace('"given":', '"gone":'), /work\.given/],
  ["makes the workflow throw", (json) => json.replace('"building":', '"lost":'), /has no plan/],
])("a state that %s fails its goal with the cause, and loses nothing", async ([, damage, cause]) => {
  await store.ready();
  const state = await redis.hget(key(INBOX), "state");
  await redis.hset(key(INBOX), "state", damage(state));
  await plan(INBOX);
  expect(await store.goals.find(INBOX)).toMatchObject({ status: "failed", reason: expect.stringMatching(cause) });
  expect(await store.goals.active()).not.toContain(INBOX);
  expect(await refusalOf(INBOX, { name: "resume" })).toMatch(cause);
  expect(await eventsOf(INBOX, "goal.failed")).toHaveLength(1);

  await redis.hset(key(INBOX), "state", state);
  await plan(INBOX);
  expect((await store.goals.find(INBOX)).status).toBe("failed");
  expect(await refusalOf(INBOX, { name: "resume" })).toBeNull();
  expect(await store.goals.find(INBOX)).toMatchObject({ status: "running", tasks: ["sandbox.check"] });
  expect(await eventsOf(INBOX, "goal.resumed")).toHaveLength(1);
});

test("a result that does not validate fails its goal, after the inputs before it", async () => {
  await store.ready();
  await store.goal(ASK).planning.post({ name: "resume", budgetUsd: 7 });
  await finish(ASK, { answer: 42 });
  const reason = expect.stringMatching(/result of vex\.answer.*answer/);
  expect(await store.goals.find(ASK)).toMatchObject({ status: "failed", budgetUsd: 7, reason });
});

test("a damaged stage fails its goal, and a damaged progress can still be shown", async () => {
  await store.ready();
  const [{ stageId, delivery }] = await store.goal(ASK).leases.open();
  await redis.hset(`${key(ASK)}:stages`, stageId, "{}");
  expect(await store.goal(ASK).leases.claim(stageId, delivery)).toBeUndefined();
  await plan(ASK);
  expect(await store.goals.find(ASK)).toMatchObject({ status: "failed", reason: expect.stringContaining(stageId) });

  await redis.hset(key(DOC), "progress", "{}");
  expect(await store.goals.find(DOC)).toMatchObject({ status: "failed", reason: expect.stringContaining("progress") });
});

test("a goal that cannot be read is cancelled, and stays so once it can be read", async () => {
  await store.ready();
  const state = await redis.hget(key(INBOX), "state");
  await redis.hset(key(INBOX), "state", "{");
  await plan(INBOX);
  expect(await refusalOf(INBOX, { name: "cancel" })).toBeNull();
  expect(await refusalOf(INBOX, { name: "resume" })).toMatch("cannot be read");
  expect((await store.goals.find(INBOX)).status).toBe("cancelled");
  expect(await eventsOf(INBOX, "goal.cancelled")).toHaveLength(1);

  await redis.hset(key(INBOX), "state", state);
  await refusalOf(INBOX, { name: "resume" });
  expect((await store.goals.find(INBOX)).status).toBe("cancelled");
});

test.for(["{", "{}"])("the lease %s fails its goal, which can be cancelled", async (damaged) => {
  await store.ready();
  const [{ stageId }] = await store.goal(ASK).leases.open();
  await redis.hset(`${key(ASK)}:leases`, stageId, damaged);
  await sweep(runtime);
  const reason = expect.stringContaining(`The lease of ${stageId} cannot be read`);
  expect(await store.goals.find(ASK)).toMatchObject({ status: "failed", reason });
  expect(await refusalOf(ASK, { name: "cancel" })).toBeNull();
  expect((await store.goals.find(ASK)).status).toBe("cancelled");
});

test("a damaged journal fails its goal at once, and is kept", async () => {
  await store.ready();
  const [{ stageId }] = await store.goal(ASK).leases.open();
  const journal = `${key(ASK)}:journal:${stageId}`;
  const length = await redis.rpush(journal, '{"type":"reply"}');
  const handle = ({ goal }) => goal.journal.read(stageId);
  const worker = startStageWorker(runtime, "vex", 1, [{ task: "vex.answer", handle }]);
  onTestFinished(() => worker.stop());
  await sweep(runtime);
  const failed = await until("the goal to fail", async () => {
    await plan(ASK);
    const goal = await store.goals.find(ASK);
    return goal.status === "failed" && goal;
  });
  expect(failed.reason).toContain(`Entry ${length} in the journal of ${stageId} cannot be read`);
  expect(await eventsOf(ASK, "stage.retrying")).toEqual([]);
  expect(await redis.llen(journal)).toBe(length);
});

test("a damaged event is named and hides no other; a newer transcript and a changed artifact are refused", async () => {
  await store.ready();
  const { events, artifacts } = store.goal(MET);
  const [, ...later] = await events.all();
  await redis.lset(`${key(MET)}:events`, 0, '{"type":7}');
  const notice = { seq: 1, type: "goal.notice", message: expect.stringContaining("cannot be read") };
  expect(await events.all()).toMatchObject([notice, ...later]);

  const id = await artifacts.putJson({ version: 2, entries: [] });
  await expect(artifacts.transcript(id)).rejects.toThrow("is in format 2");
  await redis.hset(`${key(MET)}:artifacts`, `${id}:0`, "{}");
  await expect(artifacts.bytes(id)).rejects.toThrow("its content has changed");
});

test("a damaged notice holds up no other, and other short-lived records are checked", async () => {
  await store.ready();
  const outbox = store.outbox("new");
  await outbox.open();
  await redis.xadd(GLOBAL.outbox, "*", "event", "{}", "goal", MET, "text", "", "status", "met");
  await store.goal(MET).events.emit({ type: "goal.met", message: "Met" });
  await expect(outbox.take(60_000)).rejects.toThrow("cannot be read");
  expect(await outbox.take(60_000)).toMatchObject({ event: { message: "Met" }, goal: { id: MET } });

  await redis.set(GLOBAL.sandbox, "{}");
  expect(await store.presence.sandbox()).toBeUndefined();
  await redis.set(`${key(MET)}:reply:one`, "{}");
  await expect(store.goal(MET).planning.reply("one", AbortSignal.timeout(10_000))).rejects.toThrow("cannot be read");
  await redis.set(GLOBAL.idempotency(hash("sha256", "key")), "{}");
  await expect(store.goals.createdWith({ key: "key", fingerprint: "" })).rejects.toThrow("cannot be read");
});

test("every event, journal and transcript of format 1 can be read", async () => {
  await redis.flushall();
  await loadRedis(redis, commands);
  await redis.del("forge:archived");
  await store.ready();
  const entries = [];
  for (const { goal } of Object.values(shown.goals)) {
    const { events, artifacts, journal, leases } = store.goal(goal.id);
    for (const { stageId } of await leases.open()) entries.push(...(await journal.read(stageId)));
    for (const { message, data } of await events.all()) {
      expect(message).not.toContain("cannot be read");
      if (data?.transcript) entries.push(...(await artifacts.transcript(data.transcript)).entries);
    }
  }
  expect(entries.length).toBeGreaterThan(100);
});
