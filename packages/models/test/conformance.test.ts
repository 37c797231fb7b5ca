import { inspect } from "node:util";
import { LastingFault, TransientFault } from "@floorforge/contracts";
import { PNG, PNG_SEEN } from "@floorforge/testkit/pictures";
import { describe, expect, test } from "vitest";
import { ConnectionLost, diagnoseModels } from "../src/index.ts";
import { CLAUDE_CODE, emptyHome, open, read, resultsFor, setUp, user } from "./helpers.ts";

const VENDORS = [
  { provider: "anthropic", key: "ANTHROPIC_API_KEY", stops: ["paused", "window", "refused", "malformed"] },
  { provider: "openai", key: "OPENAI_API_KEY", stops: ["refused"] },
  { provider: "gemini", key: "GEMINI_API_KEY", stops: ["paused", "refused", "malformed"] },
  { provider: "local", key: "FORGE_LOCAL_API_KEY", stops: ["refused"], needs: "FORGE_LOCAL_BASE_URL" },
  { provider: "bedrock", key: "AWS_BEARER_TOKEN_BEDROCK", stops: ["refused"], probeTokens: [1, 1] },
  {
    provider: "vertex",
    key: "FORGE_VERTEX_ACCESS_TOKEN",
    stops: ["refused"],
    probeTokens: [1, 1],
    needs: "ANTHROPIC_VERTEX_PROJECT_ID",
  },
  { provider: "foundry", key: "ANTHROPIC_FOUNDRY_API_KEY", stops: ["refused"], probeTokens: [1, 1] },
  { provider: "azure", key: "AZURE_OPENAI_API_KEY", stops: ["refused"] },
  { provider: "openrouter", key: "OPENROUTER_API_KEY", stops: ["refused"] },
  ...(CLAUDE_CODE
    ? [{ provider: "claude-code", key: "CLAUDE_CODE_OAUTH_TOKEN", stops: ["refused"], needs: "FORGE_CLAUDE_CODE" }]
    : []),
];
const failure = (promise) =>
  promise.then(
    () => expect.unreachable("the call succeeded"),
    (error) => error,
  );

test.each([
  ["openai/gpt-4o-mini-2024-07-18", 48_169],
  ["openrouter/openai/gpt-4o-mini", 48_169],
  ["bedrock/global.anthropic.claude-opus-5-6", 4784],
  ["azure/my-deployment", 16_384],
])("an image for %s is reserved as %i tokens", (model, tokens) => {
  expect(open({}).models.imageTokens(model)).toBe(tokens);
});

describe.each(VENDORS)("$provider", { timeout: 30_000 }, ({ provider, key, stops, needs = key, probeTokens = [] }) => {
  // The program makes the requests, and passes on neither their headers nor their error codes. Its login is its own.
  const isProgram = provider === "claude-code";
  const aboutKey = isProgram ? "not signed in" : key;

  test("holds a conversation with tools, through a journal", async () => {
    const verdict = { verdict: "reject", cause: null, issues: [{ text: 'Wrong "总和" 🧮\n' }] };
    const replies = [
      { text: "Let me look.", calls: [read("a.ts"), read("b.ts")] },
      { calls: [{ name: "submit", input: verdict }] },
    ];
    const { server, models, ask } = await setUp(provider, ({ turn }) => replies[turn]);

    const first = await ask();
    expect(first).toMatchObject({ stop: "done", message: { text: "Let me look." } });
    expect(first.message.calls.map(({ name, input }) => ({ name, input }))).toEqual(replies[0].calls);
    const history = [user("Review the ledger."), first.message, resultsFor(first.message, "const cents = 1")];
    const second = await ask(JSON.parse(JSON.stringify(history)));

    expect(second.message.calls[0].input).toEqual(verdict);
    expect(server.calls[1]).toMatchObject({ goal: "g1", task: "vex.gate2", stage: "s1", floor: "core", turn: 1 });
    expect(server.calls[1].results).toBe("const cents = 1\nconst cents = 1");
    expect([first.usage, second.usage]).toEqual(server.calls.map(({ usage }) => usage));
    expect(models.costUsd(models.modelFor("vex"), second.usage)).toBeGreaterThan(0);
  });

  test("sends an image where it stands among the text", async () => {
    const { server, models, ask } = await setUp(provider, () => ({ text: "White." }));
    const parts = [...user("Before").parts, { type: "image", mediaType: "image/png", id: "a" }, ...user("After").parts];
    await ask([{ role: "user", parts }], { images: { a: PNG.toString("base64") } });
    expect(server.calls[0].text).toContain(`Before\n${PNG_SEEN}\nAfter`);
    expect(models.seesImages(models.modelFor("vex"))).toBe(provider !== "local");
  });

  test("reads at least 88% of twenty turns from the cache, though some add sixty blocks", async () => {
    const { ask } = await setUp(provider, ({ turn }) => ({
      calls: Array.from({ length: turn % 7 === 3 ? 30 : 1 }, (_, i) => read(`${i}`)),
    }));
    const messages = [user("The brief. ".repeat(1000))];
    let [cached, all] = [0, 0];
    for (let turn = 0; turn < 21; turn++) {
      const { message, usage } = await ask(messages);
      expect(usage.cacheRead).toBeGreaterThanOrEqual(all / (turn + 1));
      messages.push(message, resultsFor(message, "A line of output.\n".repeat(10)));
      cached += usage.cacheRead;
      all += usage.cacheRead + usage.cacheWrite + usage.input;
    }
    expect(cached / all).toBeGreaterThanOrEqual(0.88);
  });

  test("goes on after a reply that is cut off in a call, whether or not its calls are answered", async () => {
    const { ask } = await setUp(provider, ({ nth }) =>
      nth === 1 ? { calls: [read("a"), read("a long path")], stop: "cut" } : { text: "Done." },
    );
    const { stop, message, usage } = await ask();
    expect([stop, usage.output > 0]).toEqual(["cut", true]);
    for (const after of [[resultsFor(message)], [user("That was cut off.")], []]) {
      expect((await ask([user("Review the ledger."), message, ...after])).stop).toBe("done");
    }
  });

  test("goes on after a reply that is cut off after its thinking", async () => {
    const { ask } = await setUp(provider, ({ nth }) => (nth === 1 ? { stop: "cut" } : { calls: [read("a")] }));
    const history = [user("Review the ledger."), (await ask()).message, user("That was cut off.")];
    const { message } = await ask(history);
    expect((await ask([...history, message, resultsFor(message)])).stop).toBe("done");
  });

  test("goes on after an empty reply, blank text and half a character", async () => {
    const { ask } = await setUp(provider, ({ nth }) => (nth === 1 ? {} : { calls: [read("a")] }));
    const history = [user("Review the ledger."), (await ask()).message, user(" ")];
    history.push((await ask(history)).message);
    for (const text of ["", "\ud83e"])
      expect((await ask([...history, resultsFor(history.at(-1), text)])).stop).toBe("done");
  });

  test.each(stops)("reports a reply that ends as %s", async (stop) => {
    const { ask } = await setUp(provider, () => ({ text: "Hm.", stop }));
    expect(await ask()).toMatchObject({ stop, detail: expect.any(String) });
  });

  test("takes over a history that other models made", async () => {
    const other = await setUp(provider === "openai" ? "anthropic" : "openai", () => ({ calls: [read("theirs.ts")] }));
    const theirs = (await other.ask()).message;
    const bare = { role: "assistant", text: "", calls: [{ id: "x", ...read("bare.ts") }] };
    const history = [user("Review the ledger."), theirs, resultsFor(theirs, "first"), bare, resultsFor(bare, "second")];
    const { server, ask } = await setUp(provider, () => ({ calls: [read("ours.ts")] }));
    const ours = (await ask(history)).message;
    await ask([...history, ours, resultsFor(ours, "third")]);
    expect(server.calls[1].text).toMatch(/theirs.ts.*first.*bare.ts.*second.*ours.ts.*third/s);
  });

  test("reports a prompt that is too long, at no cost", async () => {
    const { ask } = await setUp(provider, () => ({}), { contextTokens: 10 });
    expect(await ask()).toMatchObject({ stop: "window", usage: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } });
  });

  test.each(isProgram ? [429, 529] : [408, 429, 500, 529])(
    "takes %i as transient, with its wait, and asks once",
    async (status) => {
      const { server, ask } = await setUp(provider, () => ({ status, headers: { "retry-after": "3" } }));
      const fault = await failure(ask());
      expect(fault).toBeInstanceOf(TransientFault);
      expect([fault.retryAfterMs, server.calls.length]).toEqual([isProgram ? undefined : 3000, 1]);
    },
  );

  test.each([
    ...(isProgram
      ? []
      : [
          [{ status: 429, errorCode: "enforced_spend_limit_reached" }, /raise the limit/],
          [{ status: 429, errorCode: "insufficient_quota" }, /add credit/],
        ]),
    [{ status: 402 }, /add credit/],
    [{ status: 404 }, /FORGE_MODEL/],
    [{ status: 400, message: "data retention is required" }, /data retention is required/],
  ])("takes %j as lasting, and says what to do", async (answer, advice) => {
    const fault = await failure((await setUp(provider, () => answer)).ask());
    expect(fault).toBeInstanceOf(LastingFault);
    expect(fault.message).toMatch(advice);
  });

  test("names the variable of a wrong key, and never the key", async () => {
    const { ask } = await setUp(provider, () => ({}), { env: { [key]: "a-wrong-secret" } });
    const fault = await failure(ask());
    expect(fault).toBeInstanceOf(LastingFault);
    expect(fault.message).toContain(aboutKey);
    expect(inspect(fault, { depth: 9 })).not.toContain("a-wrong-secret");
  });

  test("charges a stream that ends early its whole limit, and takes it as transient", async () => {
    const { server, ask } = await setUp(provider, () => ({ breakOff: true }));
    const heard = [];
    expect(await failure(ask(undefined, { onUsage: (usage) => heard.push(usage) }))).toBeInstanceOf(TransientFault);
    expect(heard.at(-1).input).toBeGreaterThan(0);
    expect([heard.at(-1).output, server.calls.length]).toEqual([4000, 1]);
  });

  test("takes a fault inside a stream as transient", async () => {
    const { ask } = await setUp(provider, () => ({ status: 500, message: "It broke" }), { keepAliveMs: 10_000 });
    expect(await failure(ask())).toBeInstanceOf(TransientFault);
  });

  test("tells a connection that is cut, which may be billed, from a server that is down", async () => {
    const { server, ask } = await setUp(provider, () => ({ drop: true }));
    expect(await failure(ask())).toBeInstanceOf(ConnectionLost);
    await server.close();
    expect((await failure(ask())).constructor).toBe(TransientFault);
  });

  test.each([undefined, 10])("hangs up on abort, with the signal's reason (pings: %s)", async (keepAliveMs) => {
    const { server, ask } = await setUp(provider, () => ({ hang: true }), { keepAliveMs });
    const stop = new AbortController();
    const outcome = failure(ask(undefined, { signal: stop.signal }));
    await expect.poll(() => server.calls.length, { timeout: 20_000 }).toBe(1);
    stop.abort(new Error("cancelled"));
    expect(await outcome).toBe(stop.signal.reason);
    await expect.poll(() => server.calls[0].signal.aborted, { timeout: 5000 }).toBe(true);
  });

  test("names what to set when it has no key", async () => {
    const fault = await failure(open({}).ask(undefined, { model: `${provider}/any` }));
    expect(fault).toBeInstanceOf(LastingFault);
    expect(fault.message).toContain(needs);
  });

  test("is diagnosed for nothing, or for one token a model", async () => {
    const { server, env } = await setUp(provider, () => ({}));
    const faults = async (more) =>
      (await diagnoseModels({ ...env, ...more }, { home: emptyHome() })).filter(({ ok }) => !ok);
    expect(await faults({})).toEqual([]);
    expect(await faults({ [key]: isProgram ? undefined : "wrong" })).toMatchObject([
      { name: provider, fix: expect.stringContaining(aboutKey) },
    ]);
    expect(server.calls.map(({ prompt }) => prompt.maxTokens)).toEqual(probeTokens);
  });
});
