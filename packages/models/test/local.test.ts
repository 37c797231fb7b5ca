import { LastingFault, TransientFault } from "@floorforge/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { read, resultsFor, setUp, user } from "./helpers.ts";

const delta = (fields) => ({ choices: [{ delta: fields }] });
const call = (fields, more = {}) => delta({ tool_calls: [{ function: fields, ...more }] });
const reading = (path) => ({ name: "read_file", arguments: JSON.stringify({ path }) });
const END = { choices: [{ finish_reason: "stop" }] };
const replyTo = async (...events) => (await setUp("local", () => ({ events: [...events, END] }))).ask();

test.each([
  ["no ids or indexes", [call(reading("a")), call(reading("b"))]],
  ["one index and id for all", [call(reading("a"), { index: 0, id: "x" }), call(reading("b"), { index: 0, id: "x" })]],
  [
    "arguments as objects",
    ["a", "b"].map((path, index) => call({ name: "read_file", arguments: { path } }, { index })),
  ],
  [
    "null for an optional argument",
    [call({ name: "read_file", arguments: '{"path":"a","offset":null}' }), call(reading("b"))],
  ],
  [
    "the name in every piece",
    ['{"path"', ':"a"}', '{"path":"b"}'].map((json) => call({ name: "read_file", arguments: json })),
  ],
  [
    "tags in the text",
    ["a", "b"].map((path) => delta({ content: `<tool_call>\n${JSON.stringify(reading(path))}\n</tool_call>\n` })),
  ],
])("calls with %s are understood, and usage that is missing is estimated", async (_, events) => {
  const { stop, message, usage } = await replyTo(...events);
  expect([stop, ...message.calls.map(({ name, input }) => ({ name, input }))]).toEqual(["done", read("a"), read("b")]);
  expect(new Set(message.calls.map(({ id }) => id)).size).toBe(2);
  expect(Math.min(usage.input, usage.output)).toBeGreaterThan(0);
});

test.each([
  { name: "read_file", arguments: '{"path": "a' },
  { name: "read_file", arguments: "[1]" },
  { arguments: "{}" },
])("%j spoils the whole reply", async (broken) => {
  const reply = await replyTo(call(reading("a"), { index: 0 }), call(broken, { index: 1 }));
  expect(reply).toMatchObject({ stop: "malformed", message: { calls: [] } });
});

test("a call that is only talked about is not made", async () => {
  const reply = await replyTo(
    delta({ content: `I could send\n\`\`\`json\n${JSON.stringify(reading("a"))}\n\`\`\`\nbut will not.` }),
  );
  expect(reply.message.calls).toEqual([]);
});

test("a 500 that retrying would not end is not transient", async () => {
  const answers = ["Failed to parse tool call arguments as JSON", "tools param requires --jinja flag"];
  const { ask } = await setUp("local", ({ nth }) => ({ status: 500, message: answers[nth - 1] }));
  expect((await ask()).stop).toBe("malformed");
  await expect(ask()).rejects.toThrow(LastingFault);
});

test("any stream gives a transient fault, or a reply that can be sent back", { timeout: 60_000 }, async () => {
  const junk = fc.jsonValue({ maxDepth: 1 });
  const or = (...values) => fc.oneof(junk, fc.constantFrom(...values));
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const anyCall = some({
    index: or(0, 1),
    id: or("x"),
    function: some({ name: or("submit"), arguments: or("{}", "{", "") }),
  });
  const event = fc.oneof(
    junk,
    some({ content: or("Hi"), tool_calls: fc.oneof(junk, fc.array(anyCall, { maxLength: 2 })) }).map(delta),
    some({ prompt_tokens: or(9), completion_tokens: or(9), prompt_tokens_details: junk }).map((usage) => ({ usage })),
  );
  let next = {};
  const { ask } = await setUp("local", () => next);
  const property = fc.asyncProperty(fc.array(event, { maxLength: 4 }), async (events) => {
    next = { events: [...events, END] };
    const reply = await ask().catch((error) => void expect(error).toBeInstanceOf(TransientFault));
    if (!reply) return;
    expect(Object.values(reply.usage).every((tokens) => tokens >= 0)).toBe(true);
    next = { text: "Fine." };
    expect((await ask([user("Review."), reply.message, resultsFor(reply.message)])).stop).toBe("done");
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
