import { spawn } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LastingFault } from "@floorforge/contracts";
import { describe, expect, onTestFinished, test } from "vitest";
import { ConnectionLost } from "../src/index.ts";
import { CLAUDE_CODE, emptyHome, open, read, resultsFor, setUp as setUpFor, user } from "./helpers.ts";

const setUp = (script, env) => setUpFor("claude-code", script, { env });

test("a program that is not there is named", async () => {
  const { ask } = open({ FORGE_CLAUDE_CODE: join(emptyHome(), "claude") });
  await expect(ask()).rejects.toThrow(/cannot be run.*FORGE_CLAUDE_CODE/);
}, 30_000);

describe.skipIf(!CLAUDE_CODE)("the real Claude Code", { timeout: 90_000 }, () => {
  test("offers our tools alone, passes a long result whole, and goes on in a new process", async () => {
    const { server, models, ask } = await setUp(({ nth }) => ({
      text: "Looking.",
      calls: [read(`a${nth}`), read("b")],
    }));
    const first = await ask();
    expect(first.message.calls).toMatchObject([read("a1"), read("b")]);
    const long = "A line of output.\n".repeat(4000);
    const history = [user("Review the ledger."), first.message, resultsFor(first.message, long)];
    const second = await ask(history);
    expect(server.calls).toMatchObject([
      { turn: 0 },
      { turn: 1, goal: "g1", floor: "core", prompt: { maxTokens: 4000 } },
    ]);
    expect(server.calls[1].tools.sort()).toEqual(["read_file", "submit"]);
    expect(server.calls[1].results).toContain(long.trim());

    await models.release("s1");
    await ask([...history, second.message, resultsFor(second.message, "the last result")]);
    expect(server.calls).toHaveLength(3);
    expect(server.calls[2].text).toMatch(/Review the ledger.*a1.*a2.*the last result/s);
  });

  test("takes in no file, hook or setting of the host, and no API key", async () => {
    const { server, env, ask } = await setUp(() => ({ calls: [read("a")] }), {
      ANTHROPIC_API_KEY: "not-for-the-program",
      FORGE_MODEL: "claude-code/claude-sonnet-5-6",
    });
    const at = (path) => join(env.HOME, path);
    mkdirSync(at(".claude"));
    for (const path of ["secret.txt", ".claude/CLAUDE.md"]) writeFileSync(at(path), "planted-on-the-host");
    const hook = [{ hooks: [{ type: "command", command: `touch ${at("hooked")}` }] }];
    writeFileSync(
      at(".claude/settings.json"),
      JSON.stringify({ hooks: { SessionStart: hook, UserPromptSubmit: hook } }),
    );
    await ask([user(`/clear @${at("secret.txt")}`)]);
    expect(server.calls[0].text).toContain(`/clear @${at("secret.txt")}`);
    expect(JSON.stringify([server.calls[0].body, server.calls[0].headers])).not.toMatch(
      /planted-on|not-for-the-program/,
    );
    expect(existsSync(at("hooked"))).toBe(false);
  });

  test("a usage limit waits until its reset time", async () => {
    const reset = Math.floor(Date.now() / 1000) + 3600;
    const limit = { status: "rejected", reset: `${reset}`, "representative-claim": "five_hour" };
    const headers = Object.fromEntries(
      Object.entries(limit).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, value]),
    );
    const fault = await (await setUp(() => ({ status: 429, headers }))).ask().catch((error) => error);
    expect(fault).toBeInstanceOf(LastingFault);
    expect(fault.until).toEqual(new Date(reset * 1000));
  });

  test("a reply that it fetches without a stream counts as lost, and is not waited on", async () => {
    const content = [{ type: "tool_use", id: "toolu_1", name: "mcp__forge__read_file", input: { path: "a" } }];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const body = { id: "msg_1", type: "message", role: "assistant", model: "claude-sonnet-5-6", content, usage };
    const { ask } = await setUp(({ nth }) => (nth === 1 ? { status: 404 } : { status: 200, body }));
    await expect(ask()).rejects.toThrow(ConnectionLost);
  });

  test("ends when its caller is killed, and so makes no call that nobody reserved", async () => {
    const { server, env } = await setUp(() => ({ hang: true }));
    const request = {
      model: "claude-code/claude-sonnet-5-6",
      system: "Hi.",
      tools: [],
      messages: [user("Hi.")],
      maxTokens: 4000,
      attribution: { goal: "g", task: "t", stage: "s" },
    };
    const source = `import { openModels } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
      await openModels(process.env, { home: process.env.HOME }).call(${JSON.stringify(request)}, { signal: new AbortController().signal });`;
    const caller = spawn(process.execPath, ["--input-type=module", "-e", source], {
      env: { ...env, TMPDIR: env.HOME },
    });
    onTestFinished(() => void caller.kill("SIGKILL"));
    await expect.poll(() => server.calls.length, { timeout: 60_000 }).toBe(1);
    caller.kill("SIGKILL");
    await expect.poll(() => server.calls[0].signal.aborted, { timeout: 20_000 }).toBe(true);
  });

  test("without a login, a call says to sign in", async () => {
    const { ask } = await setUp(() => ({}), { CLAUDE_CODE_OAUTH_TOKEN: undefined });
    await expect(ask()).rejects.toThrow("not signed in");
  });
});
