import { LastingFault, messageOf } from "@floorforge/contracts";
import type OpenAI from "openai";
import { rawTurn, type Turn, turnsFor } from "../history.ts";
import { dataUrlOf } from "../images.ts";
import { plainSchema, strictSchema } from "../schema.ts";
import type { ModelRequest, StopReason } from "../types.ts";
import { ChatReply } from "./chat-reply.ts";
import { type Answer, attributionHeaders, type Provider, resultText, withoutReply } from "./provider.ts";

type ChatMessage = OpenAI.ChatCompletionMessageParam;

const STOPS: Record<string, StopReason> = { length: "cut", content_filter: "refused" };
/** llama.cpp and Ollama report output that they cannot parse as a fault of their own, which retrying would not end. */
const UNPARSED = /failed to parse (input|tool call)|error parsing tool call|does not match the expected|invalid diff/i;
const NO_TOOLS = /--jinja|does not support tools|enable-auto-tool-choice/;

function messagesOf(turn: Turn<ChatMessage>, request: ModelRequest): ChatMessage[] {
  if (turn.role === "assistant") return turn.content;
  const results = turn.parts.filter((part) => part.type === "result");
  const said = turn.parts.filter((part) => part.type !== "result");
  // Many chat templates refuse two user messages in a row, and some servers take nothing but a string.
  const content = said.every((part) => part.type === "text")
    ? said.map(({ text }) => text).join("\n\n")
    : said.map(
        (part): OpenAI.ChatCompletionContentPart =>
          part.type === "text"
            ? { type: "text", text: part.text }
            : { type: "image_url", image_url: { url: dataUrlOf(part, request), detail: "high" } },
      );
  return [
    ...results.map((part) => ({ role: "tool" as const, tool_call_id: part.callId, content: resultText(part) })),
    ...(content ? [{ role: "user" as const, content }] : []),
  ];
}

function bodyOf(request: ModelRequest, model: string): OpenAI.ChatCompletionCreateParamsStreaming {
  const tools = request.tools.map(({ name, description, schema }) => ({
    type: "function" as const,
    // Bounds stay out of the schema, because servers compile it to a grammar that they make too large.
    function: { name, description, parameters: strictSchema(schema, "common") ?? plainSchema(schema) },
  }));
  const history = turnsFor<ChatMessage>(request.model, request.messages).flatMap((turn) => messagesOf(turn, request));
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: request.maxTokens,
    messages: [{ role: "system", content: request.system.toWellFormed() }, ...history],
    ...(tools.length > 0 && { tools }),
  };
}

function answerOf({ model, tools }: ModelRequest, reply: ChatReply): Answer {
  const detail = reply.finishReason;
  if (!detail || /^(error|abort)$/.test(detail)) throw new Error("the stream ended early");
  const stop = STOPS[detail] ?? "done";
  const { text, calls: all } = reply.content(tools);
  // Servers fail on a history that holds a broken call.
  const calls = all.filter(({ name, input }) => name && input);
  if (stop === "done" && calls.length < all.length) {
    return withoutReply("malformed", "a tool call has no name, or its arguments are not a JSON object");
  }
  const toolCalls = calls.map(({ id, name, input }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  const own = {
    role: "assistant",
    content: text.toWellFormed(),
    ...reply.reasoning,
    ...(calls.length > 0 && { tool_calls: toolCalls }),
  };
  const raw = rawTurn(model, text || calls.length > 0 ? [own] : []);
  return { stop, ...(stop !== "done" && { detail }), message: { role: "assistant", text, calls, raw } };
}

/** A call through Chat Completions, in the plain form that every compatible server takes. */
export const callChat =
  (client: OpenAI, extrasFor?: (name: string) => object): Provider["call"] =>
  async (request, { name, signal, meter }) => {
    const headers = attributionHeaders(request.attribution);
    const reply = new ChatReply();
    try {
      for await (const chunk of await client.chat.completions.create(
        { ...bodyOf(request, name), ...extrasFor?.(name) },
        { signal, headers },
      )) {
        reply.add(chunk, meter);
      }
    } catch (error) {
      if (NO_TOOLS.test(messageOf(error))) {
        throw new LastingFault(
          `The server cannot call tools with ${name}: choose a model that can, and switch tool calls on (llama.cpp: --jinja)`,
        );
      }
      if (!UNPARSED.test(messageOf(error))) throw error;
      return withoutReply("malformed", "the server could not parse the model's tool call");
    }
    return answerOf(request, reply);
  };
