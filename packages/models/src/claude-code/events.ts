import { LastingFault } from "@floorforge/contracts";
import { z } from "zod";
import { ConnectionLost } from "../faults.ts";
import { parseArguments } from "../providers/provider.ts";
import { cannotRun, type Program, SIGN_IN, type startProgram } from "./program.ts";

const Line = z.discriminatedUnion("type", [
  z.object({ type: z.literal("system"), subtype: z.literal("init"), tools: z.array(z.string()) }),
  z.object({ type: z.literal("stream_event"), event: z.looseObject({ type: z.string() }) }),
  z.object({ type: z.literal("assistant"), message: z.object({ model: z.string() }) }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({ status: z.literal("rejected"), resetsAt: z.number() }),
  }),
  z.object({
    type: z.literal("result"),
    result: z.string().default("it ended without a reply"),
    api_error: z.string().nullish(),
    api_error_status: z.number().nullish(),
  }),
]);
type Result = Extract<z.infer<typeof Line>, { type: "result" }>;

/** The model that the program names in messages of its own. */
const NO_MODEL = "<synthetic>";
const UNKNOWN_RESET_MS = 30 * 60_000;

function failureOf({ result, api_error: code, api_error_status: status }: Result, resetsAt: number | undefined): Error {
  if (code === "no_credential" || status === 401) return new LastingFault(SIGN_IN);
  if (/^API Error: Connection (dropped|lost|closed)/.test(result)) return new ConnectionLost(`Claude Code: ${result}`);
  if (code !== "usage_limit_reached" && !resetsAt) return Object.assign(new Error(result), { status, code });
  const until = new Date(Math.max(resetsAt ? resetsAt * 1000 : Date.now() + UNKNOWN_RESET_MS, Date.now() + 5000));
  return new LastingFault("Claude Code's usage limit is reached.", { until });
}

function requireOnly(wanted: string[], offered: string[]): void {
  const others = offered.filter((name) => !wanted.includes(name));
  if (others.length > 0) {
    throw new LastingFault(
      `Claude Code offers the model tools that are not Floorforge's (${others.join(", ")}), so it is not used.`,
    );
  }
  if (offered.length < wanted.length) throw new Error("it could not reach Floorforge's tools");
}

/** The API's own events for the program's next reply, one JSON line each. Throws whatever ends that reply early. */
export async function* replyEvents(
  program: Program,
  running: Awaited<ReturnType<typeof startProgram>>,
  tools: string[],
) {
  let resetsAt: number | undefined;
  let last: string | undefined;
  for (let next = await running.lines.next(); !next.done; next = await running.lines.next()) {
    const line = Line.safeParse(parseArguments(next.value)).data;
    if (line?.type === "system") requireOnly(tools, line.tools);
    if (line?.type === "rate_limit_event") resetsAt = line.rate_limit_info.resetsAt;
    if (line?.type === "result") throw failureOf(line, resetsAt);
    // After a 404 it asks again without a stream, whatever it is told, and would then wait for its tools for ever.
    if (line?.type === "assistant" && !last && line.message.model !== NO_MODEL)
      throw new ConnectionLost("Claude Code got a reply that was not streamed: check ANTHROPIC_BASE_URL");
    if (line?.type !== "stream_event") continue;
    // The program closes a broken stream with a `message_stop` of its own.
    if (line.event.type === "message_stop" && last !== "message_delta") throw new Error("the stream ended early");
    if (line.event.type !== "ping") last = line.event.type;
    yield Buffer.from(`${JSON.stringify(line.event)}\n`);
    if (line.event.type === "message_stop") return;
  }
  const { code, stderr } = await running.ended;
  if (code || /unknown option/.test(stderr)) throw cannotRun(program, code ?? `it is too old: ${stderr}`);
  throw new Error(`it ended: ${stderr}`);
}
