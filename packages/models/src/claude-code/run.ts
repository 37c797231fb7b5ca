import { MessageStream } from "@anthropic-ai/sdk/lib/MessageStream";
import { turnsFor } from "../history.ts";
import type { Meter } from "../meter.ts";
import { readReply } from "../providers/anthropic.ts";
import { blockOf } from "../providers/anthropic-request.ts";
import type { Answer } from "../providers/provider.ts";
import type { ModelRequest, UserPart } from "../types.ts";
import { replyEvents } from "./events.ts";
import { type Program, startProgram } from "./program.ts";
import { serveTools, type ToolAnswer } from "./tool-server.ts";

const PREFIX = "mcp__forge__";

export type Run = Awaited<ReturnType<typeof startRun>>;

/**
 * One process of the program, on one conversation. It owns its loop, but cannot call the model again until its tool
 * calls are answered, and they are answered only by `answer`. So each of its calls has been reserved first.
 */
export async function startRun(program: Program, first: ModelRequest, model: string) {
  const answers = new Map<string, PromiseWithResolvers<ToolAnswer>>();
  const answerTo = (id: string) =>
    answers.get(id) ?? (answers.set(id, Promise.withResolvers()).get(id) as PromiseWithResolvers<ToolAnswer>);
  const server = await serveTools(first.tools, (id) => answerTo(id).promise);
  const running = await startProgram(program, first, model, server.config).catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  const offered = first.tools.map(({ name }) => PREFIX + name);
  let open: string[] = [];

  // The program takes no history, so the turns that an earlier process made are retold.
  const parts = turnsFor(first.model, first.messages).flatMap((turn) => (turn.role === "user" ? turn.parts : []));
  running.say(parts.map((part) => blockOf(part, first)));

  return {
    /** Whether the program waits for tool results. If not, it would go on by itself, and must be stopped. */
    get waits(): boolean {
      return open.length > 0;
    },

    /** Hands over the results that end this request's history. False when the request does not carry this run on. */
    answer({ messages, maxTokens, model: asked }: ModelRequest): boolean {
      const last = messages.at(-1);
      const given: UserPart[] = last?.role === "user" ? last.parts : [];
      const results = given.filter((part) => part.type === "result");
      const follows = asked === first.model && String(results.map(({ callId }) => callId)) === String(open);
      // Its output limit is fixed when it starts.
      if (!follows || maxTokens < first.maxTokens) return false;
      const said = given.flatMap((part) => (part.type === "text" ? [part.text] : []));
      for (const result of results) {
        const text = [
          result.text.trim() ? result.text : "(no output)",
          ...(result === results.at(-1) ? said : []),
        ].join("\n\n");
        answerTo(result.callId).resolve({ text: text.toWellFormed(), isError: result.isError });
      }
      return true;
    },

    async reply(meter: Meter): Promise<Answer> {
      let failure: unknown;
      async function* events() {
        try {
          yield* replyEvents(program, running, offered);
        } catch (error) {
          // The SDK would wrap it, and lose its kind.
          failure = error;
        }
      }
      const stream = MessageStream.fromReadableStream(ReadableStream.from(events()));
      const { message, ...ending } = await readReply(stream, first.model, meter).catch((error: unknown) => {
        throw failure ?? error;
      });
      const allOurs = message.calls.every(({ name }) => offered.includes(name));
      open = ending.stop === "done" && allOurs ? message.calls.map(({ id }) => id) : [];
      const calls = message.calls.map((call) => ({ ...call, name: call.name.replace(PREFIX, "") }));
      const goesOn = ending.stop !== "done" || !allOurs;
      return {
        ...ending,
        ...(goesOn && { askedAgain: true }),
        message: { role: "assistant", text: message.text, calls },
      };
    },

    async stop(): Promise<void> {
      await running.stop();
      await server.close();
    },
  };
}
