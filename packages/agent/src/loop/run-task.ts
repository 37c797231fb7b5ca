import type { Outcome, Transcript } from "@floorforge/contracts";
import type { ModelId, Models } from "@floorforge/models";
import type { StageContext } from "@floorforge/service";
import type { AgentTask } from "../task.ts";
import { Conversation } from "./conversation.ts";
import { reasonToGiveUp } from "./giving-up.ts";
import { seekReply } from "./next-reply.ts";
import { openConversation } from "./opening.ts";
import { record, type Session } from "./session.ts";
import { carryOut } from "./tool-call.ts";

const MOST_REPEATS = 4;
const MOST_IDLE_REPLIES = 4;
const WARNING_TURNS = 3;

/** The tool loop. All of its state is in the journal, so a retried job comes back to the very step where it stopped. */
export async function runTask(context: StageContext, task: AgentTask, models: Models): Promise<Outcome> {
  const conversation = new Conversation(await context.goal.journal.read(context.stage.id));
  const session: Session = { context, task, models, conversation };
  if (conversation.entries.length === 0) await openConversation(session);
  const givenUp = new Set<ModelId>();
  const ending = async () => ({
    transcript: await context.goal.artifacts.putJson({
      version: 1,
      entries: conversation.entries,
    } satisfies Transcript),
    model: conversation.pins.model,
  });
  const unfinished = async (reason: string): Promise<Outcome> => ({
    finished: false,
    reason,
    snapshot: conversation.snapshot,
    ...(await ending()),
  });

  for (;;) {
    context.signal.throwIfAborted();
    const [call] = conversation.pending;
    if (call) {
      const result = await carryOut(session, call);
      if (result) return { finished: true, result, ...(await ending()) };
      continue;
    }
    const reason = reasonToStop(session);
    if (reason) return unfinished(reason);
    const reminder = reminderFor(session);
    if (reminder) await record(session, { type: "said", text: reminder });
    try {
      await seekReply(session, givenUp);
    } catch (error) {
      const cause = reasonToGiveUp(session, error);
      if (!cause) throw error;
      return unfinished(cause);
    }
  }
}

function reasonToStop({ conversation, task }: Session): string | undefined {
  const refused = conversation.submitRefusals.at(-1);
  const lastRefusal = refused ? ` Its last submit was refused: ${refused}` : "";
  if (conversation.turns >= task.turnLimit) return `It reached its limit of ${task.turnLimit} turns.${lastRefusal}`;
  if (conversation.mostRepeats >= MOST_REPEATS) return `It kept repeating a call that fails.${lastRefusal}`;
  if (conversation.idleInARow >= MOST_IDLE_REPLIES) return "It kept replying without calling a tool.";
  return undefined;
}

function reminderFor({ conversation, task }: Session): string | undefined {
  const last = conversation.entries.at(-1)?.type;
  if (last === "reply") {
    return conversation.cut
      ? "Your reply was cut off at the output limit. Go on in smaller steps."
      : "Nobody reads plain replies. Go on with your tools, and end with submit.";
  }
  const nearEnd = last === "result" && task.turnLimit - conversation.turns === WARNING_TURNS;
  return nearEnd ? `You have ${WARNING_TURNS} replies left. Finish up and call submit.` : undefined;
}
