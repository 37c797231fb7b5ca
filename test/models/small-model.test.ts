import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { startForge } from "@floorforge/testkit/forge";
import { plan, reply, script, submit } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { describe, expect, onTestFinished, test } from "vitest";

const { FORGE_TEST_LLAMA_URL: llama, FORGE_TEST_LLAMA_LOG: log } = process.env;
const AGENTS = ["ELIRA", "ALBA", "VEX", "DAVID", "STEVEN", "RESCUE"];
const OVERRULING = { "elira.dispute": () => reply(submit({ upheld: false, ruling: "The check stands." })) };
const HOUR_MS = 3_600_000;

/** Short strings and lists, so that a model that rambles still closes its JSON. */
const bounded = (schema) =>
  JSON.parse(JSON.stringify(schema), (_key, value) => {
    if (value?.type === "string" && !value.enum) return { ...value, maxLength: 100 };
    return value?.type === "array" ? { ...value, maxItems: 1 } : value;
  });

/** So small a model hardly calls a tool by itself. Held to a grammar it does, and every word is still its own. */
function heldToGrammar({ tools, ...body }) {
  const anyOf = tools
    .filter(({ function: { name } }) => ["submit", "write_file", "run"].includes(name))
    .map(({ function: { name, parameters } }) => ({
      type: "object",
      properties: { name: { const: name }, arguments: bounded(parameters) },
      required: ["name", "arguments"],
    }));
  return { ...body, response_format: { type: "json_schema", json_schema: { schema: { anyOf } } } };
}

async function startTap(change) {
  const server = createServer(async (request, response) => {
    const body = JSON.stringify(change(await json(request)));
    const answer = await fetch(llama + request.url, { method: "POST", body });
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") });
    let stream = "";
    for await (const text of answer.body.pipeThrough(new TextDecoderStream())) {
      stream += text;
      response.write(text);
    }
    response.end();
    if (log) appendFileSync(log, `${JSON.stringify({ task: request.headers["x-forge-task"], stream })}\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/v1`;
}

const GOALS = [
  ["a question, left to itself", { kind: "ask", agent: "vex", text: "Is 7 a prime?" }],
  [
    "a question, held to a grammar",
    { kind: "ask", agent: "alba", text: "Is SQLite enough for a todo list?" },
    heldToGrammar,
  ],
  ["a build, held to a grammar", { text: "A shell script that prints hello" }, heldToGrammar],
  ["a given plan, held to a grammar", { plan: plan(["ink"]) }, heldToGrammar],
  // The script writes sound checks and approves anything, so only the checks stand between this builder and LIVE.
  ["the builders alone, held to a grammar", {}, heldToGrammar, ["DAVID", "STEVEN", "RESCUE"]],
];

// Opt-in: docs/models.md says how to serve the model.
describe.runIf(llama)("a real small model", { timeout: HOUR_MS }, () => {
  test.for(GOALS)("%s", async ([name, request, change = (body) => body, agents = AGENTS]) => {
    const env = {
      FORGE_LOCAL_BASE_URL: await startTap(change),
      ...Object.fromEntries(agents.map((agent) => [`FORGE_MODEL_${agent}`, "local/default"])),
      FORGE_LOCAL_PRICE: "0",
      FORGE_LOCAL_CONTEXT_TOKENS: "8192",
      FORGE_MAX_TOKENS: "256",
      FORGE_LEASE_MS: "60000",
    };
    await using forge = await startForge(script(["ink"], OVERRULING), { env });
    const posted = await forge.post(request);
    await until(
      "the goal to stop",
      async () => (await setTimeout(2000).then(() => forge.goal(posted))).status !== "running",
      HOUR_MS,
    );
    const goal = await forge.goal(posted);
    const events = await forge.events(goal);
    if (log) appendFileSync(log, `${JSON.stringify({ name, goal, events })}\n`);

    expect(events.map(({ data }) => data?.model)).toContain("local/default");
    expect(await forge.log()).not.toMatch(/"level":[56]0/);
    expect((await fetch(`${forge.url}/readyz`)).ok).toBe(true);
    if (goal.status !== "met") expect(goal.reason).toBeTruthy();
    if (goal.floors.some(({ status }) => status === "live"))
      expect((await forge.cli("verify", (await forge.clone(goal)).folder, "--rerun")).code).toBe(0);
  });
});
