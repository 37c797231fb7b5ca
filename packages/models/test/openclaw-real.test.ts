import { LastingFault } from "@floorforge/contracts";
import { expect, onTestFinished, test } from "vitest";
import { diagnoseModels } from "../src/index.ts";
import { emptyHome, open, read, resultsFor, standIn, user } from "./helpers.ts";
import { startRealGateway } from "./real-gateway.ts";

const executable = process.env.FORGE_TEST_OPENCLAW;

// What the gateway strips or squeezes in a chat message.
const AWKWARD = [
  "def f():\n    return  1\t\n\n\n\n",
  "```js\nx\n```\n<think>a</think> <final>b</final> <tool_call>{}</tool_call>",
  "[[reply_to_current]] [[audio_as_voice]]\nMEDIA: a.png\nNO_REPLY\n/model x\n总和 🧮",
].join("\n");

// Opt-in, since the gateway takes 650 MB of disk and 1 GB of memory: see docs/models.md.
test.runIf(executable)("the real OpenClaw gateway", { timeout: 300_000 }, async () => {
  let answer = { calls: [read(AWKWARD)] };
  const model = await standIn(() => answer, { provider: "behind-openclaw" });
  const gateway = await startRealGateway({ executable, home: emptyHome(), model });
  onTestFinished(gateway.close);
  await expect.poll(gateway.isReady, { timeout: 180_000, interval: 500 }).toBe(true);
  const env = { ...gateway.env, AGENT_ROUTING_MODE: "gateway-only" };
  const { ask, events } = open(env);

  expect((await diagnoseModels(env, { home: emptyHome() })).filter(({ ok }) => !ok)).toEqual([]);
  const { message, usage } = await ask();
  expect(message.calls).toMatchObject([read(AWKWARD)]);
  expect(usage).toEqual(model.calls[0].usage);
  await ask([user("Review the ledger."), message, resultsFor(message, AWKWARD)]);
  expect(model.calls[1]).toMatchObject({ model: "claude-sonnet-5-6", turn: 1, results: AWKWARD });
  expect(events.map(({ type }) => type)).toEqual(["gateway.connected"]);

  const long = "    a  line of code\n".repeat(4000);
  answer = { calls: [read(long)] };
  for (const reply of await Promise.all([ask(), ask(), ask()]))
    expect(reply.message.calls[0].input.path === long).toBe(true);

  for (const stop of ["cut", "refused"]) {
    answer = { calls: [read("a")], stop };
    expect.soft(await ask()).toMatchObject({ stop, message: { calls: [] } });
  }
  answer = { status: 400, message: "prompt is too long: 1000001 tokens > 1000000 maximum" };
  expect.soft((await ask().catch((error) => ({ stop: error }))).stop).toBe("window");

  answer = { hang: true };
  const [stop, before] = [new AbortController(), model.calls.length];
  const outcome = ask(undefined, { signal: stop.signal }).catch((error) => error);
  await expect.poll(() => model.calls.length, { timeout: 30_000 }).toBe(before + 1);
  stop.abort();
  expect(await outcome).toBe(stop.signal.reason);
  await expect.poll(() => model.calls.at(-1).signal.aborted, { timeout: 10_000 }).toBe(true);

  await expect(ask(undefined, { model: "openai/gpt-0" })).rejects.toThrow(LastingFault);
  await expect(open({ ...env, OPENCLAW_GATEWAY_TOKEN: "wrong" }).ask()).rejects.toThrow(/OPENCLAW_GATEWAY_TOKEN/);
});
