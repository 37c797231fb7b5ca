import { z } from "zod";
import { anthropic, anthropicEvents } from "./anthropic.ts";
import { automaticCache, checkTurns, type Dialect, demand, type Item, imageItem, intoTurns } from "./dialect.ts";

const PREFIX = "mcp__forge__";

// The rest of a request is the program's own affair, and changes with its releases.
const Words = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join("\n")),
]);
const Block = z.looseObject({
  type: z.string(),
  text: z.string().default(""),
  name: z.string().default(""),
  content: Words.default(""),
  source: z.object({ media_type: z.string(), data: z.string() }).optional(),
});
const Body = z.object({
  model: z.string(),
  max_tokens: z.int(),
  system: Words,
  tools: z.array(z.object({ name: z.string(), description: z.string(), input_schema: z.looseObject({}) })).default([]),
  messages: z.array(
    z.object({
      role: z.string(),
      content: z.union([z.array(Block), z.string().transform((text) => [Block.parse({ type: "text", text })])]),
    }),
  ),
});

function itemsOf({
  type,
  text,
  name,
  content,
  id,
  input,
  tool_use_id,
  is_error,
  source,
}: z.infer<typeof Block>): Item[] {
  if (source) return [imageItem(source.media_type, source.data)];
  if (type === "tool_use") return [{ kind: "call", id: String(id), name: name.replace(PREFIX, ""), input }];
  if (type === "tool_result")
    return [{ kind: "result", id: String(tool_use_id), text: content, isError: is_error === true }];
  return type === "text" ? [{ kind: "text", text }] : [];
}

/** Anthropic's API as Claude Code calls it. A tool that is not Floorforge's is a violation. */
export function claudeCode(): Dialect {
  const bill = automaticCache();
  return {
    ...anthropic(),
    // As its proxy too, the stand-in is the only place that the program can reach.
    env: (url, apiKey) => ({ ANTHROPIC_BASE_URL: url, HTTPS_PROXY: url, CLAUDE_CODE_OAUTH_TOKEN: apiKey }),
    read(json) {
      const { model, system, max_tokens: maxTokens, ...body } = Body.parse(json);
      const tools = body.tools.map(({ name, description, input_schema: schema }) => {
        demand(name.startsWith(PREFIX), `the model is offered ${name}`);
        return { name: name.replace(PREFIX, ""), description, schema, strict: false };
      });
      const turns = intoTurns(
        body.messages.map(({ role, content }) => ({
          role: role === "assistant" ? role : "user",
          items: content.flatMap(itemsOf),
        })),
      );
      checkTurns(turns);
      const prompt = { model, system, tools, turns, maxTokens };
      return {
        prompt,
        bill: () => bill(prompt),
        events: (reply) =>
          anthropicEvents(
            { ...reply, calls: reply.calls.map((call) => ({ ...call, name: PREFIX + call.name })) },
            model,
            "signed",
          ),
      };
    },
  };
}
