import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import {
  automaticCache,
  bearer,
  checkTurns,
  type Dialect,
  demand,
  halves,
  type Item,
  imageItemAt,
  intoTurns,
  MODEL_ROUTES,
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
// Without `detail`, the newest models take an image at its full size, for more tokens than are reserved.
const Part = z.union([
  z.strictObject({ type: z.literal("text"), text: z.string() }),
  z.strictObject({
    type: z.literal("image_url"),
    image_url: z.strictObject({ url: z.string(), detail: z.literal("high") }),
  }),
]);
const itemOf = (part: z.infer<typeof Part>): Item =>
  "text" in part ? { kind: "text", text: part.text } : imageItemAt(part.image_url.url);
const Message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("system"), content: z.string() }),
  z.strictObject({ role: z.literal("user"), content: z.union([z.string(), z.array(Part)]) }),
  z.strictObject({ role: z.literal("tool"), tool_call_id: z.string(), content: z.string() }),
  z.strictObject({
    role: z.literal("assistant"),
    content: z.string(),
    tool_calls: z.array(Call).min(1).optional(),
    reasoning_content: z.string().optional(),
    reasoning_details: z.array(z.looseObject({})).optional(),
  }),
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
  if (Array.isArray(text)) return [{ role: "user", items: text.map(itemOf) }];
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

/** The field in which a server sends its model's thinking: in pieces, and as it must come back beside the tool calls. */
type Thinking = { field: "reasoning_content" | "reasoning_details"; pieces: unknown[]; whole: unknown };

function events({ number, text, calls, stop, usage }: Reply, { field, pieces }: Thinking): SentEvent[] {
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
    ...pieces.map((piece) => chunk({ [field]: piece })),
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

const THOUGHT = "Let me think.";

export function local(
  thinking: Thinking = { field: "reasoning_content", pieces: halves(THOUGHT), whole: THOUGHT },
): Dialect {
  const bill = automaticCache();
  const made = new Set<string>();
  return {
    env: (url, apiKey) => ({
      FORGE_LOCAL_BASE_URL: `${url}/v1`,
      FORGE_LOCAL_API_KEY: apiKey,
      FORGE_LOCAL_CONTEXT_TOKENS: "200000",
      FORGE_LOCAL_PRICE: "1/2",
    }),
    path: /^\/v1\/chat\/completions$/,
    lookUps: MODEL_ROUTES,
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
      for (const message of messages) {
        if (
          message.role !== "assistant" ||
          !message.tool_calls?.some((call) => made.has(JSON.stringify(call.function)))
        )
          continue;
        demand(isDeepStrictEqual(message[thinking.field], thinking.whole), `${thinking.field} must be passed back`);
      }
      return {
        prompt,
        bill: () => bill(prompt),
        events(reply) {
          for (const { name, json } of reply.calls) made.add(JSON.stringify({ name, arguments: json }));
          return events(reply, thinking);
        },
      };
    },
  };
}

export function openrouter(): Dialect {
  const detail = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };
  const pieces = [...halves(THOUGHT).map((text) => [{ ...detail, text }]), [{ ...detail, signature: "signed" }]];
  const chat = local({
    field: "reasoning_details",
    pieces,
    whole: [{ ...detail, text: THOUGHT, signature: "signed" }],
  });
  return {
    ...chat,
    env: (url, apiKey) => ({ OPENROUTER_BASE_URL: `${url}/api/v1`, OPENROUTER_API_KEY: apiKey }),
    path: /^\/api\/v1\/chat\/completions$/,
    lookUps: /^\/api\/v1\/key$/,
    read(json, path) {
      const { cache_control, ...body } = z.looseObject({}).parse(json);
      const exchange = chat.read(body, path);
      demand(cache_control || !exchange.prompt.model.startsWith("anthropic/"), "Claude is cached only when asked");
      return exchange;
    },
  };
}
