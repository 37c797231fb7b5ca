import { expect, onTestFinished, test } from "vitest";
import { startModel } from "../src/model.ts";

const text = (words, more = {}) => ({ type: "text", text: words, ...more });
const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const MARK = { cache_control: { type: "ephemeral" } };
const USE = { type: "tool_use", id: "t", name: "run", input: {} };

const strictTool = (properties, more = {}) => ({
  tools: [
    {
      name: "run",
      description: "",
      strict: true,
      input_schema: { type: "object", properties, additionalProperties: false, ...more },
    },
  ],
});
const many = (count, schema) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, schema]));

async function start(script = () => ({ text: "Fine." })) {
  const model = await startModel(script);
  onTestFinished(model.close);
  const send = async (body, stage = "s1") => {
    const response = await fetch(`${model.url}/v1/messages`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${model.apiKey}`,
        "x-forge-goal": "g",
        "x-forge-task": "t",
        "x-forge-stage": stage,
      },
      body: JSON.stringify({ model: "m", max_tokens: 99, stream: true, messages: [user(text("Hi"))], ...body }),
    });
    await response.text();
    return response.status;
  };
  return { model, send };
}

test.each([
  [/temperature/, { temperature: 0 }],
  [/tool_choice/, { tool_choice: { type: "any" } }],
  [/last messages/, { messages: [user(text("Hi")), assistant(text("Well,"))] }],
  [/blank/, { messages: [user(text(" "))] }],
  [/at most 4/, { messages: [user(...Array(5).fill(text("Hi", MARK)))] }],
  [/followed by results/, { messages: [user(text("Hi")), assistant(USE), user(text("Hi"))] }],
  [
    /without its thinking/,
    { messages: [user(text("Hi")), assistant(USE), user({ type: "tool_result", tool_use_id: "t", content: "x" })] },
  ],
  [/minLength/, strictTool({ a: { type: "string", minLength: 1 } })],
  [/additionalProperties/, strictTool({ a: { type: "object" } })],
  [/24 optional/, strictTool(many(25, { type: "string" }))],
  [/16 union/, strictTool(many(17, { type: ["string", "null"] }))],
])("the Anthropic stand-in refuses: %s", async (rule, body) => {
  const { model, send } = await start();
  expect(await send(body)).toBe(400);
  expect(model.violations).toEqual([expect.stringMatching(rule)]);
});

test("a breakpoint finds the cache only within 20 blocks", async () => {
  const { model, send } = await start();
  const brief = "word ".repeat(1000);
  await send({ messages: [user(text(brief, MARK))] });
  for (const count of [18, 21])
    await send({ messages: [user(text(brief), ...Array(count).fill(text(`${count}`)), text("end", MARK))] });
  expect(model.calls.map(({ usage }) => usage.cacheRead > 1000)).toEqual([false, true, false]);
});

test("calls are numbered by stage, and a conversation that is taken over starts at turn 0", async () => {
  const { model, send } = await start();
  const history = [user(text("Hi")), assistant(text("Fine.")), user(text("More"))];
  await send({});
  await send({});
  await send({ messages: history });
  await send({ messages: history }, "s2");
  expect(model.of("t").map(({ attempt, nth, turn }) => `${attempt}${nth}${turn}`)).toEqual([
    "110",
    "120",
    "131",
    "210",
  ]);
});
