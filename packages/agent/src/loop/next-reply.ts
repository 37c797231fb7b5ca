import { LastingFault, TransientFault } from "@floorforge/contracts";
import type { ModelId } from "@floorforge/models";
import { BackingOff } from "@floorforge/service";
import { BYTES_PER_TOKEN, maxTokensOf } from "./allowance.ts";
import { chosenModel, fallbackModel } from "./model-choice.ts";
import { reopenConversation } from "./opening.ts";
import { faultToShow } from "./outage.ts";
import { paidCall } from "./paid-call.ts";
import { replayReply } from "./replay.ts";
import { record, type Session } from "./session.ts";

const DROPS_BEFORE_WAITING = 3;
const FAULTS_BEFORE_FALLBACK = 2;

/** Adds the model's next reply to the conversation, or takes a step towards getting one. */
export async function seekReply(session: Session, givenUp: Set<ModelId>): Promise<void> {
  if (session.context.order.replay) return replayReply(session, session.context.order.replay);
  const { model } = session.conversation.pins;
  try {
    if (needsRoom(session)) await reopenConversation(session, model);
    else await ask(session);
  } catch (error) {
    givenUp.add(model);
    const other = alternatives(session, error).find((id) => id !== undefined && !givenUp.has(id));
    if (!other) throw await faultToShow(session, error);
    await session.context.emit({ type: "goal.notice", message: `${model} is unavailable, so ${other} takes over` });
    await reopenConversation(session, other);
  }
}

function alternatives(session: Session, error: unknown): (ModelId | undefined)[] {
  const { context } = session;
  // After a lasting fault the user may have chosen another model, which the journal's pin must not keep out.
  if (error instanceof LastingFault) return [chosenModel(session), fallbackModel(session)];
  const staysDown =
    error instanceof BackingOff
      ? error.open
      : error instanceof TransientFault && context.faults >= FAULTS_BEFORE_FALLBACK;
  return staysDown ? [fallbackModel(session)] : [];
}

function needsRoom(session: Session): boolean {
  const { pins, billedTokens, addedBytes, overflowed, turnsSinceOpened, messages } = session.conversation;
  const { contextTokens } = session.models.limits(pins.model);
  const full = billedTokens + addedBytes / BYTES_PER_TOKEN + maxTokensOf(session) > contextTokens * 0.95;
  return (full || overflowed) && (turnsSinceOpened > 0 || messages.length > 1);
}

async function ask(session: Session): Promise<void> {
  const { context, conversation } = session;
  const { model } = conversation.pins;
  const began = Date.now();
  const { reply, paid } = await paidCall(session);
  const { message, stop, usage, detail } = reply;
  const usable = stop === "done" || stop === "cut" || stop === "paused";
  const bill = { stop, usage, usd: paid.usd, seconds: (Date.now() - began) / 1000 };
  const said = `${model} replied${stop === "done" ? "" : ` (${stop})`}`;
  const event = { type: "model.replied", message: said, data: { model, stop, usage } } as const;
  await record(session, usable ? { type: "reply", message, ...bill } : { type: "dropped", ...bill }, {
    ...paid,
    event,
  });

  if (stop === "window" && !needsRoom(session)) {
    throw new LastingFault(
      `The brief of ${context.stage.task} does not fit the context of ${model}. Choose a larger model, then resume.`,
    );
  }
  if (!usable && stop !== "window" && conversation.droppedInARow % DROPS_BEFORE_WAITING === 0) {
    const what = stop === "refused" ? "refused" : "made a malformed reply to";
    const why = detail ? ` (${detail})` : "";
    throw new LastingFault(
      `${model} ${what} ${context.stage.task} ${DROPS_BEFORE_WAITING} times${why}. Resume to try again, or choose another model.`,
    );
  }
}
