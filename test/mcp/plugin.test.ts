import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "@floorforge/testkit/process";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
// Fetched here, not with the dependencies: it is large, and only this test needs it.
const CLAUDE_CODE = "@anthropic-ai/claude-code@2.1.358";

test.for([".", "plugin"])("claude plugin validate accepts %s", async (folder) => {
  const home = mkdtempSync(join(tmpdir(), "claude-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const env = { CLAUDE_CONFIG_DIR: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
  const validate = ["--yes", CLAUDE_CODE, "plugin", "validate", join(ROOT, folder)];
  const { stdout } = await execa("npx", validate, { cwd: home, env, stdin: "ignore" });
  expect(stdout).toContain("Validation passed");
});

test("every tool that the plugin names is one of the server's", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"] }));
  onTestFinished(() => client.close());
  const texts = globSync(join(ROOT, "plugin/**/*.md")).map((path) => readFileSync(path, "utf8"));
  const named = new Set(texts.join("\n").match(/\b(start_\w+|\w+_(goals?|floor|result))\b/g));
  expect(named.size).toBeGreaterThan(8);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(expect.arrayContaining([...named]));
});
