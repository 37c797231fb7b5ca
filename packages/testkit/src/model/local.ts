import { z } from "zod";
import {
  automaticCache,
  bearer,
  checkTurns,
  type Dialect,
  halves,
  type Item,
  intoTurns,
  type Reply,
  type SentEvent,
  type Turn,
} from "./dialect.ts";
import { openaiError } from "./openai.ts";
import { ObjectSchema, ToolName } from "./schemas.ts";

const Call = z.strictObject({
  id: z.string().min(1),
  type: z.literal("function"),
  function: z.strictObject({ name: z.string().min(1), arguments: z.string() }),
});
const Message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("system"), content: z.string() }),
  z.strictObject({ role: z.literal("user"), content: z.string() }),
  z.strictObject({ role: z.literal("tool"), tool_call_id: z.string(), content: z.string() }),
  z.strictObject({ role: z.literal("assistant"), content: z.string(), tool_calls: z.array(Call).min(1).optional() }),
]);

// Only the plain subset that every compatible server takes.
const Body = z.strictObject({
  model: z.string(),
  stream: z.literal(true),
  stream_options: z.strictObject({ include_usage: z.literal(true) }),
  max_tokens: z.int().min(1),
  tools: z
    .array(
      z.strictObject({
        type: z.literal("function"),
        function: z.strictObject({ name: ToolName, description: z.string(), parameters: ObjectSchema }),
      }),
    )
    .default([]),
  messages: z.array(Message),
});

function turnsOf(message: z.infer<typeof Message>): Turn[] {
  const { role, content: text } = message;
  if (role === "system") return [];
  if (role === "user") return [{ role, items: [{ kind: "text", text }] }];
  if (role === "tool")
    return [{ role: "user", items: [{ kind: "result", id: message.tool_call_id, text, isError: false }] }];
  // Servers parse earlier arguments to fill in their chat template, and fail on broken ones.
  const calls = (message.tool_calls ?? []).map(
    ({ id, function: call }): Item => ({
      kind: "call",
      id,
      name: call.name,
      input: z.looseObject({}).parse(JSON.parse(call.arguments)),
    }),
  );
  return [{ role, items: [{ kind: "text", text }, ...calls] }];
}

function events({ number, text, calls, stop, usage }: Reply): SentEvent[] {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    data: { choices: [{ index: 0, delta, finish_reason }] },
  });
  const counts = {
    prompt_tokens: usage.input + usage.cacheRead,
    prompt_tokens_details: { cached_tokens: usage.cacheRead },
    completion_tokens: usage.output,
  };
  return [
    chunk({ role: "assistant", content: null }),
    ...halves(text).map((content) => chunk({ content })),
    ...calls.flatMap(({ name, json }, index) => [
      chunk({
        tool_calls: [{ index, id: `call_${number}_${index}`, type: "function", function: { name, arguments: "" } }],
      }),
      ...halves(json).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
    chunk({}, stop === "stop" && calls.length > 0 ? "tool_calls" : stop),
    { data: { choices: [], usage: counts } },
    { data: "[DONE]" },
  ];
}

export function local(): Dialect {
  const bill = automaticCache();
  return {
    env: (url, apiKey) => ({
      FORGE_LOCAL_BASE_URL: `${url}/v1`,
      FORGE_LOCAL_API_KEY: apiKey,
      FORGE_LOCAL_CONTEXT_TOKENS: "200000",
      FORGE_LOCAL_PRICE: "1/2",
    }),
    path: /^\/v1\/chat\/completions$/,
    keyOf: bearer,
    stops: { done: "stop", cut: "length", refused: "content_filter" },
    tooLong: "the request exceeds the available context size, try increasing it",
    error: openaiError,
    read(json) {
      const { model, messages, tools, max_tokens: maxTokens } = Body.parse(json);
      const prompt = {
        model,
        system: messages[0]?.role === "system" ? messages[0].content : "",
        tools: tools.map(({ function: { name, description, parameters: schema } }) => ({
          name,
          description,
          schema,
          strict: false,
        })),
        turns: intoTurns(messages.flatMap(turnsOf)),
        maxTokens,
      };
      checkTurns(prompt.turns);
      return { prompt, bill: () => bill(prompt), events };
    },
  };
}
