import { statSync } from "node:fs";
import { join } from "node:path";
import { LastingFault, TransientFault } from "@floorforge/contracts";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { diagnoseModels } from "../src/index.ts";
import { emptyHome, open, read, resultsFor, standIn, user } from "./helpers.ts";

const gatewayWith = (script, options) => standIn(script, { provider: "openclaw", ...options });
const restart = (gateway) => gatewayWith(() => ({ text: "gateway" }), { port: Number(new URL(gateway.url).port) });

async function setUp(script, env = {}) {
  const gateway = await gatewayWith(script);
  const vendor = await standIn(() => ({ text: "direct", calls: [read("b")] }));
  const opened = open({ ...gateway.env, ...vendor.env, ...env });
  const said = async () => (await opened.ask()).message.text;
  return { gateway, vendor, said, ...opened, types: () => opened.events.map(({ type }) => type) };
}

function skipAhead(ms) {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => vi.useRealTimers());
}

describe("routing through OpenClaw", { timeout: 30_000 }, () => {
  test("carries tool calls as text, and a conversation can change route both ways", async () => {
    const { gateway, vendor, ask, types } = await setUp(({ turn }) =>
      turn === 1 ? { status: 503 } : { calls: [read('a "```"\n')] },
    );
    const messages = [user("Review the ledger.")];
    for (const result of ["first", "second", "third"]) {
      const { message } = await ask(messages);
      messages.push(message, resultsFor(message, result));
    }
    expect(messages[1].calls).toMatchObject([read('a "```"\n')]);
    expect(vendor.calls.map(({ text }) => text)).toEqual([expect.stringContaining("first")]);
    expect(gateway.calls[2]).toMatchObject({
      task: "vex.gate2",
      floor: "core",
      model: "claude-sonnet-5-6",
      results: "first\nsecond",
    });
    expect(types()).toEqual(["gateway.connected"]);
  });

  test.each([
    [{ calls: [read("a")], stop: "cut" }, "cut"],
    [{ stop: "refused" }, "refused"],
    [{ status: 400, message: "Context overflow: prompt too large for the model." }, "window"],
    [{ events: ['{"calls": [{"name": "read_file", "input": {"path": "spaces may be lost"}}]}'] }, "malformed"],
    [{ events: ['```json\n{"calls": [{"name": "read_file"\n```'] }, "malformed"],
    [{ events: ['```json\n{"calls": [{"input": {}}]}\n```'] }, "malformed"],
  ])("%j ends as %s, with no calls", async (answer, stop) => {
    expect(await (await setUp(() => answer)).ask()).toMatchObject({ stop, message: { calls: [] } });
  });

  test("direct mode leaves the gateway alone", async () => {
    const { gateway, said } = await setUp(() => ({}), { AGENT_ROUTING_MODE: "Direct" });
    expect([await said(), gateway.devices]).toEqual(["direct", []]);
  });

  test("keeps one private device key, and the token that it was issued", async () => {
    const [gateway, home] = [await gatewayWith(() => ({})), emptyHome()];
    await open(gateway.env, home).ask();
    await open({ OPENCLAW_GATEWAY_URL: gateway.url }, home).ask();
    expect(gateway.devices).toEqual([gateway.devices[0], gateway.devices[0]]);
    expect(statSync(join(home, "openclaw/device.pem")).mode & 0o777).toBe(0o600);
  });

  test("the breaker opens for 300 s after 3 failures in 60 s", async () => {
    let answer = { status: 503 };
    const { gateway, said, types } = await setUp(() => answer);
    await said();
    skipAhead(61_000);
    await Promise.all([said(), said(), said()]);
    await said();
    expect(types()).toEqual(["gateway.connected"]);
    await said();
    expect(types().at(-1)).toBe("breaker.opened");

    answer = { text: "gateway" };
    skipAhead(299_000);
    expect([await said(), gateway.calls.length]).toEqual(["direct", 6]);
    skipAhead(2000);
    expect([await said(), types().at(-1)]).toEqual(["gateway", "breaker.closed"]);
  });

  test("goes direct while the gateway is down, and reconnects by itself", async () => {
    const { gateway, said, types } = await setUp(() => ({}));
    await gateway.close();
    expect(await said()).toBe("direct");
    await restart(gateway);
    await expect.poll(types, { timeout: 20_000 }).toEqual(["gateway.connected"]);
    expect(await said()).toBe("gateway");
  });

  test("gateway-only never goes direct: it retries, then waits for a person, then works at once", async () => {
    const { gateway, vendor, said } = await setUp(() => ({}), {
      AGENT_ROUTING_MODE: "gateway-only",
      OPENCLAW_CONNECT_TIMEOUT_MS: "700",
    });
    await gateway.close();
    for (const kind of [TransientFault, TransientFault, LastingFault]) await expect(said()).rejects.toThrow(kind);
    await restart(gateway);
    await expect.poll(said, { timeout: 20_000 }).toBe("gateway");
    expect(vendor.calls).toEqual([]);
  });

  test("a turn that breaks off is charged, and not repeated within the call", async () => {
    const { vendor, ask } = await setUp(() => ({ breakOff: true }));
    const heard = [];
    await expect(ask(undefined, { onUsage: (usage) => heard.push(usage) })).rejects.toThrow(TransientFault);
    expect([heard.at(-1).input > 0, vendor.calls]).toEqual([true, []]);
  });

  test("an abort stops the turn at the gateway", async () => {
    const { gateway, vendor, ask } = await setUp(() => ({ hang: true }));
    const stop = new AbortController();
    const outcome = ask(undefined, { signal: stop.signal }).catch((error) => error);
    await expect.poll(() => gateway.calls.length, { timeout: 20_000 }).toBe(1);
    stop.abort(new Error("cancelled"));
    expect(await outcome).toBe(stop.signal.reason);
    await expect.poll(() => gateway.calls[0].signal.aborted, { timeout: 5000 }).toBe(true);
    expect(vendor.calls).toEqual([]);
  });

  test("a wrong token or a missing model is named, by a call and by doctor", async () => {
    const gateway = await gatewayWith(() => ({}));
    const wrong = { ...gateway.env, OPENCLAW_GATEWAY_TOKEN: "wrong" };
    const fixes = async (env) => (await diagnoseModels(env, { home: emptyHome() })).flatMap(({ fix }) => fix ?? []);
    await expect(open(wrong).ask()).rejects.toThrow(LastingFault);
    expect(await fixes(wrong)).toEqual([expect.stringContaining("OPENCLAW_GATEWAY_TOKEN")]);
    expect(await fixes({ ...gateway.env, FORGE_MODEL_VEX: "gpt-6-sol" })).toEqual([
      expect.stringContaining("openai/gpt-6-sol"),
    ]);
    expect(await fixes(gateway.env)).toEqual([]);
  });
});
