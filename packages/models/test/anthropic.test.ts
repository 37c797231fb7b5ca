import { expect, test } from "vitest";
import { z } from "zod";
import { read, resultsFor, setUp, tool, user } from "./helpers.ts";

async function toolsAsSent(tools) {
  const { server, ask } = await setUp("anthropic", () => ({}));
  await ask(undefined, { tools });
  return server.calls[0].body.tools;
}

test("bounds move into descriptions, and optional properties stay optional", async () => {
  const input = z.object({
    lines: z.int().min(1).describe("How many.").optional(),
    minimum: z.array(z.url()).min(2),
    kind: z.discriminatedUnion("is", [z.object({ is: z.literal("a") }), z.object({ is: z.literal("b") })]),
  });
  const [sent] = await toolsAsSent([tool("t", input)]);
  expect(sent.strict).toBe(true);
  expect(sent.input_schema.required).toEqual(["minimum", "kind"]);
  expect(sent.input_schema.properties).toMatchObject({
    lines: { type: "integer", description: "How many. (minimum: 1)" },
    minimum: { items: { format: "uri" }, description: "(minItems: 2)" },
    kind: { anyOf: [{ properties: { is: { enum: ["a"] } } }, { properties: { is: { enum: ["b"] } } }] },
  });
});

test("a schema that strict mode cannot express is sent whole, and not strict", async () => {
  const Tree = z.object({ children: z.lazy(() => z.array(Tree)) });
  const loose = [Tree, z.record(z.string(), z.string()), z.unknown(), z.tuple([z.string()])];
  const sent = await toolsAsSent(loose.map((value, i) => tool(`t${i}`, z.object({ value }))));
  expect(sent.map(({ strict }) => strict)).toEqual([undefined, undefined, undefined, undefined]);
  expect(sent[1].input_schema.properties.value.additionalProperties).toEqual({ type: "string" });
});

test.each([
  [z.string(), 20],
  [z.string().optional(), 8],
  [z.string().nullable(), 5],
])("tools past the request's limits are not strict (%#)", async (field, strictCount) => {
  const sent = await toolsAsSent(
    Array.from({ length: 22 }, (_, i) => tool(`t${i}`, z.object({ a: field, b: field, c: field }))),
  );
  expect([sent.length, sent.filter(({ strict }) => strict).length]).toEqual([22, strictCount]);
});

test("a prefix that stages share is read from the cache, however many are marked", async () => {
  const { ask } = await setUp("anthropic", () => ({ calls: [read("a")] }));
  const shared = [..."abcde"].map((letter) => ({ type: "text", text: letter.repeat(4000), shared: true }));
  const brief = (own) => ({ role: "user", parts: [...shared, { type: "text", text: own }] });
  const { message } = await ask([brief("Floor one")]);
  await ask([brief("Floor one"), message, resultsFor(message)]);
  expect((await ask([brief("Floor two")])).usage.cacheRead).toBeGreaterThan(5000);
});

test("the stand-in refuses a history that was changed before a thinking block", async () => {
  const { server, ask } = await setUp("anthropic", () => ({ calls: [read("a")] }));
  const { message } = await ask();
  await expect(ask([user("Another brief"), message, resultsFor(message)])).rejects.toThrow(/thinking block/);
  expect(server.violations.splice(0)).toHaveLength(1);
});

test("a stop reason that is new drops the reply", async () => {
  const { ask } = await setUp("anthropic", () => ({ calls: [read("a")], stop: "something_new" }));
  expect(await ask()).toMatchObject({ stop: "malformed", detail: "something_new" });
});

test("an attribution in any script stays inside its header", async () => {
  const { server, ask } = await setUp("anthropic", () => ({}));
  await ask(undefined, { attribution: { goal: "g", task: "t", stage: "s", floor: "楼\r\nx: y" } });
  expect(decodeURIComponent(server.calls[0].floor)).toBe("楼\r\nx: y");
});
