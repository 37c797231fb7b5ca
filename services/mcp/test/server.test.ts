import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startForge } from "@floorforge/testkit/forge";
import { CLI } from "@floorforge/testkit/process";
import { builds, everyBuilder, GOAL, reply, script, shellChecks, submit } from "@floorforge/testkit/project";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, test } from "vitest";

let able = false;
const forge = await startForge(
  script(["ink"], {
    ...shellChecks,
    ...everyBuilder((call) => (able ? undefined : builds(call))),
    "david.skill": () => reply(submit({ name: "echo", description: "Echoes.", instructions: "", script: 'echo "$1"' })),
    "*": ({ task }) => (task.endsWith(".answer") ? reply(submit({ answer: "Use a sponge." })) : undefined),
  }),
);
const client = new Client({ name: "test", version: "1" });
const env = { ...forge.env, FORGE_URL: forge.url, HOME: forge.dir };
await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env, cwd: forge.dir }));
afterAll(() => client.close().then(() => forge[Symbol.asyncDispose]()));

async function call(name, input = {}) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(content[0].text);
  return structuredContent;
}

async function follow(goal) {
  const view = await call("follow_goal", { goal });
  return view.status === "running" ? follow(goal) : view;
}

test("the official client approves, fixes, fetches and verifies a build", async () => {
  const text = `--out $(touch pwned)\n${GOAL}`;
  const { id: goal } = await call("start_build", { text, out: "~/stamps", reviewPlan: true, budgetUsd: 7 });
  expect(await forge.goal({ id: goal })).toMatchObject({ text, budgetUsd: 7 });
  expect(await follow(goal)).toMatchObject({ waitingFor: "approval", proposal: expect.stringContaining("ink stamps") });
  const { forecast, spentUsd } = await follow(goal);
  expect(forecast.usd.low).toBeGreaterThan(spentUsd);
  await expect(call("fetch_result", { goal })).rejects.toThrow("no result yet");

  await call("answer_goal", { goal, feedback: "Make it shorter.", round: 1 });
  // No face has shown round 2 yet, though another program with the same token has read it.
  await forge.settled({ id: goal });
  await expect(call("answer_goal", { goal, approve: true })).rejects.toThrow("is for round 1");
  expect((await forge.cli("answer", goal, "--approve")).stderr).toContain("is for round 1");
  const unseen = await forge.api(`/v1/goals/${goal}/answers`, { approve: true }, { "user-agent": "a script" });
  expect([unseen.status, (await unseen.json()).detail]).toEqual([409, expect.stringContaining("is for round 1")]);
  expect(await follow(goal)).toMatchObject({ waitingFor: "approval", round: 2 });
  const late = call("answer_goal", { goal, approve: true, round: 1 });
  await expect(late).rejects.toThrow("for round 1, and was not applied. The goal is at round 2: The plan needs");
  const typed = await forge.cli("answer", goal, "--approve", "--round", "1");
  expect(typed).toMatchObject({ code: 2, stderr: expect.stringContaining("The goal is at round 2") });
  expect(await follow(goal)).toMatchObject({ waitingFor: "approval", round: 2 });

  await call("answer_goal", { goal, approve: true });
  expect(await follow(goal)).toMatchObject({ status: "blocked", floors: [{ reason: expect.any(String) }] });
  able = true;
  await call("fix_floor", { goal, floor: "1" });
  expect(await follow(goal)).toMatchObject({ status: "met", next: "Call fetch_result." });
  const command = `node -e 'require("http").createServer((_, out) => out.end("inked")).listen(process.env.PORT)'`;
  expect(await (await fetch((await call("preview_goal", { goal, command })).url)).text()).toBe("inked");

  expect((await call("fetch_result", { goal })).notes).toContain(join(forge.dir, "stamps"));
  const report = readFileSync(join(forge.dir, "stamps/.forge/report.md"), "utf8");
  expect(report).toContain(`Forecast after planning: $${forecast.usd.low.toFixed(2)} to`);
  expect(report).toContain("Cost by task: ");
  expect(await call("verify_result", { folder: "stamps" })).toMatchObject({ valid: true });
  expect((await call("list_goals")).goals).toMatchObject([{ id: goal, status: "met" }]);
});

test("a goal gets more budget, is refused an answer that it did not ask for, and is cancelled", async () => {
  const { id: goal } = await forge.post({ text: GOAL, budgetUsd: 0.01, reviewPlan: true });
  expect((await follow(goal)).next).toContain("resume_goal with a larger budget");
  await expect(call("answer_goal", { goal, approve: true })).rejects.toThrow("not waiting for answers");
  expect(await call("resume_goal", { goal, budgetUsd: 6 })).toMatchObject({ budgetUsd: 6 });
  await follow(goal);
  const text = "--budget 1 is too little";
  expect(await call("tell_goal", { goal, text })).toMatchObject({ messages: [{ text }], budgetUsd: 6 });
  expect(await call("pause_goal", { goal })).toMatchObject({ waitingFor: "approval" });
  expect(await call("cancel_goal", { goal })).toMatchObject({ status: "cancelled" });
  expect(await call("cancel_goal", { goal })).toMatchObject({ status: "cancelled" });
});

test("an agent answers a question", async () => {
  const { id } = await call("ask_agent", { agent: "vex", text: "How is ink removed?" });
  expect(await follow(id)).toMatchObject({ status: "met", answer: expect.stringContaining("Use a sponge.") });
});

test("a skill is delivered beneath the folder that it was started from", async () => {
  mkdirSync(join(forge.dir, "elsewhere"));
  const task = { goal: "Echo", example_inputs: ["a"], expected_assert: '[ "$OUTPUT" = a ]' };
  const { id: goal } = await call("start_skill", { ...task, directory: "elsewhere" });
  const { skillId } = await follow(goal);
  expect((await call("fetch_result", { goal })).notes).toContain(join(forge.dir, "elsewhere/workspaces", skillId));
});

test.for([
  ["start_build", { text: " " }, /empty/],
  ["start_plan", { text: GOAL, directory: "nowhere" }, /nowhere is not a folder/],
  ["start_feature", { text: GOAL }, /repository/],
  ["start_proof", { text: GOAL }, /repository/],
  ["start_doc", { text: GOAL, rounds: 99, mode: "plan", team: true }, /from 1 to/],
  ["start_skill", { goal: "Shout", example_inputs: [], expected_assert: "true" }, /example_inputs/],
  ["follow_goal", { goal: "ghost" }, /no goal "ghost"/],
  ["cancel_goal", { goal: "--help" }, /no goal "--help"/],
])("%s names the cause of bad input", async ([name, input, cause]) => {
  await expect(call(name, input)).rejects.toThrow(cause);
});

test("a start tool hands on each attachment", async () => {
  const attach = ["one.csv", "two.gif"].map((name) => join(forge.dir, name));
  for (const path of attach) writeFileSync(path, "1,2");
  await expect(call("start_plan", { text: GOAL, attach })).rejects.toThrow("two.gif is not a PNG");
  const { tools } = await client.listTools();
  expect(tools.filter(({ inputSchema }) => inputSchema.properties?.attach).map(({ name }) => name)).toEqual([
    "start_build",
    "start_plan",
    "start_feature",
    "start_proof",
  ]);
});
