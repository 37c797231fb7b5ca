import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startModel } from "@floorforge/testkit/model";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { openModels } from "../src/index.ts";

export const tool = (name, input) => ({
  name,
  description: `The ${name} tool.`,
  schema: z.toJSONSchema(input, { io: "input" }),
});

const TOOLS = [
  tool("read_file", z.object({ path: z.string().min(1), offset: z.int().min(0).optional() })),
  tool(
    "submit",
    z.object({
      verdict: z.enum(["approve", "reject"]),
      cause: z.enum(["code", "checks"]).nullable(),
      issues: z.array(z.object({ text: z.string().max(500), link: z.url().optional() })).max(9),
    }),
  ),
];

export const read = (path) => ({ name: "read_file", input: { path } });
export const user = (text) => ({ role: "user", parts: [{ type: "text", text }] });
export const resultsFor = ({ calls }, text = "It worked.") => ({
  role: "user",
  parts: calls.map(({ id, name }) => ({ type: "result", callId: id, name, text, isError: false })),
});

export function emptyHome() {
  const home = mkdtempSync(join(tmpdir(), "models-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

/** A stand-in that fails the test if it was sent anything that the real API would refuse. */
export async function standIn(script, options) {
  const server = await startModel(script, options);
  onTestFinished(async () => {
    await server.close();
    expect(server.violations).toEqual([]);
  });
  return server;
}

export function open(env, home = emptyHome()) {
  const events = [];
  const models = openModels(env, { home, onEvent: (event) => events.push(event) });
  onTestFinished(() => models.close());
  const ask = (
    messages = [user("Review the ledger.")],
    { signal = new AbortController().signal, onUsage, ...request } = {},
  ) =>
    models.call(
      {
        model: models.modelFor("vex"),
        system: "You review code.",
        tools: TOOLS,
        messages,
        maxTokens: 4000,
        attribution: { goal: "g1", task: "vex.gate2", stage: "s1", floor: "core" },
        ...request,
      },
      { signal, onUsage },
    );
  return { models, ask, events };
}

export const CLAUDE_CODE = process.env.FORGE_TEST_CLAUDE_CODE;

export async function setUp(provider, script, { env: more, ...options } = {}) {
  const server = await standIn(script, { provider, ...options });
  const program = provider === "claude-code" && {
    FORGE_CLAUDE_CODE: CLAUDE_CODE,
    HOME: emptyHome(),
    PATH: process.env.PATH,
  };
  const env = { ...server.env, ...program, ...more };
  const opened = open(env);
  onTestFinished(() => opened.models.release("s1"));
  return { server, env, ...opened };
}
