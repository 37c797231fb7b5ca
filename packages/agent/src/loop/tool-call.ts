import { InputError, oneLine, parseInput, type TaskName, type TaskResult } from "@floorforge/contracts";
import type { ToolCall } from "@floorforge/models";
import { Bench } from "../bench.ts";
import type { Source, ToolAnswer } from "../tools/tool.ts";
import { toolsOf } from "./attachments.ts";
import type { Entry } from "./entries.ts";
import { record, type Session } from "./session.ts";

const CUT_OFF =
  "Not run: your reply was cut off at the output limit. Send fewer or smaller calls; write a long file in parts.";

/** Carries out the next pending call. Gives the stage's result if that call is an accepted `submit`. */
export async function carryOut(session: Session, call: ToolCall): Promise<TaskResult<TaskName> | undefined> {
  const { context, conversation, task } = session;
  const { snapshot, submitRefusals: refusals, submitted, entries } = conversation;
  const bench = new Bench(context, {
    snapshot,
    callKey: `${entries.length}`,
    refusals,
    submitted,
    sources: entries.flatMap((past) => (past.type === "result" && past.sources) || []),
    modelSeconds: entries.reduce((sum, past) => sum + ((past.type === "reply" && past.seconds) || 0), 0),
    editsLocked: task.editsLocked === true,
  });
  const entry = (text: string, isError: boolean, failed: boolean, sources?: Source[]): Entry => {
    const result = { type: "result", callId: call.id, name: call.name, text, isError } as const;
    return { type: "result", result, failed, sources, snapshot: isError ? snapshot : bench.snapshot };
  };
  try {
    if (conversation.cut) throw new InputError(CUT_OFF);
    if (call.name === "submit") {
      const result = await submit(session, call, bench);
      // Not journalled: should the outcome be lost, the replay submits again.
      conversation.add(entry("Submitted.", false, false));
      return result;
    }
    await context.emit({ type: "tool.called", message: describe(call), data: { tool: call.name } });
    const answer = await use(session, call, bench);
    await record(
      session,
      typeof answer === "string"
        ? entry(answer, false, false)
        : entry(answer.text, false, answer.failed, answer.sources),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await record(session, entry(error.message, true, true));
  }
  return undefined;
}

function submit({ task, conversation }: Session, call: ToolCall, bench: Bench): Promise<TaskResult<TaskName>> {
  if (conversation.pending.length > 1)
    throw new InputError("submit must be the last call of its reply. Send it again.");
  if (conversation.refusedInReply)
    throw new InputError("Not submitted, as an earlier call of this reply was refused. Deal with that, then submit.");
  return task.accept(parseInput(task.submission, call.input, "Invalid input"), bench);
}

function use(session: Session, call: ToolCall, bench: Bench): Promise<ToolAnswer> {
  const tools = toolsOf(session);
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool)
    throw new InputError(
      `This task has no tool "${call.name}". It has: ${[...tools.map(({ name }) => name), "submit"].join(", ")}.`,
    );
  return tool.use(parseInput(tool.input, call.input, "Invalid input"), bench);
}

function describe({ name, input }: ToolCall): string {
  const { command, pattern, query, url, path } = Object(input) as Record<string, unknown>;
  const subject = command ?? pattern ?? query ?? url ?? path;
  return oneLine(typeof subject === "string" ? `${name} ${subject}` : name, 160);
}
