import { z } from "zod";
import { anthropic, anthropicEvents } from "./anthropic.ts";
import { type Dialect, type Exchange, type Item, intoTurns, type Reply, type Turn, tokensIn } from "./dialect.ts";
import { ObjectSchema } from "./schemas.ts";

const Line = z
  .strictObject({
    attribution: z.record(z.string(), z.string()),
    system: z.string(),
    tool: z.strictObject({ name: z.string(), description: z.string(), schema: ObjectSchema }),
    user: z.string(),
    assistant: z.strictObject({
      text: z.string(),
      calls: z.array(z.strictObject({ name: z.string(), input: z.unknown() })),
    }),
    result: z.strictObject({ of: z.string(), isError: z.boolean(), text: z.string() }),
  })
  .partial();

function turnsOf({ user, assistant, result }: z.infer<typeof Line>): Turn[] {
  if (user !== undefined) return [{ role: "user", items: [{ kind: "text", text: user }] }];
  if (result)
    return [{ role: "user", items: [{ kind: "result", id: result.of, text: result.text, isError: result.isError }] }];
  if (!assistant) return [];
  const calls = assistant.calls.map(({ name, input }): Item => ({ kind: "call", id: name, name, input }));
  return [{ role: "assistant", items: [{ kind: "text", text: assistant.text }, ...calls] }];
}

/** Reads a request that Floorforge wrote as one message for an OpenClaw gateway. */
export function readMessage(message: string, model: string): Required<Omit<Exchange, "events">> {
  const lines = (message.split("\n\n")[1] ?? "").split("\n").map((line) => Line.parse(JSON.parse(line)));
  return {
    attribution: lines.find((line) => line.attribution)?.attribution ?? {},
    prompt: {
      model,
      system: lines.find((line) => line.system)?.system ?? "",
      tools: lines.flatMap(({ tool }) => (tool ? [{ ...tool, strict: false }] : [])),
      turns: intoTurns(lines.flatMap(turnsOf)),
      maxTokens: 32_000,
    },
    bill: () => ({ input: tokensIn(message), cacheRead: 0, cacheWrite: 0 }),
  };
}

/** A reply as that message asks for it. */
export const fenced = ({ text, calls }: Reply): string =>
  `\`\`\`json\n${JSON.stringify({ text, calls: calls.map(({ name, input }) => ({ name, input })) })}\n\`\`\``;

const Body = z.object({
  model: z.string(),
  tools: z.array(z.unknown()).max(0, "OpenClaw's own tools must stay off").optional(),
  messages: z.tuple([z.object({ content: z.tuple([z.object({ text: z.string() })]) })]),
});

/** The Anthropic API as the real gateway calls it. */
export const behindOpenClaw = (): Dialect => ({
  ...anthropic(),
  read(json) {
    const { model, messages } = Body.parse(json);
    return {
      ...readMessage(messages[0].content[0].text, model),
      events: (reply) => anthropicEvents({ ...reply, text: fenced(reply), calls: [] }, model),
    };
  },
});
