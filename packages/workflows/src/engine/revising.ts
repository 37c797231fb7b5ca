import { type Command, oneLine, type Said } from "@floorforge/contracts";
import { copyOf } from "./copy.ts";
import { recordSaid } from "./said.ts";
import type { GoalState } from "./state.ts";
import type { Step } from "./step.ts";
import type { Refusal, Workflow } from "./workflow.ts";

type Wish = Extract<Command, { name: "fix" | "messages" | "edits" }>;

/** Every later stage is sent them all. */
const MOST_MESSAGES = 50;

export const isRepeated = ({ messages = [] }: GoalState, wish: Wish): boolean =>
  wish.name === "messages" && messages.some(({ id }) => id === wish.id);

/** `request` names the work for people. */
function wordsOf(wish: Wish): { request: string; said?: Said } {
  if (wish.name === "edits") return { request: "the update." };
  if (wish.name === "messages")
    return { request: `the message: ${oneLine(wish.text)}`, said: { about: "Message", text: wish.text } };
  const { floor, problem } = wish;
  if (!problem) return { request: `the fix of ${floor}.` };
  return { request: `the fix of ${floor}: ${problem}`, said: { about: `Complaint about ${floor}`, text: problem } };
}

function refusalOf({ ending }: GoalState, wish: Wish, step: Step): Refusal {
  const isMessage = wish.name === "messages";
  if (isMessage && step.messageCount >= MOST_MESSAGES)
    return `The goal has ${MOST_MESSAGES} messages already. Start a feature on its result.`;
  if (isMessage && !ending)
    return wish.edits && "The goal is at work, so it cannot take your edits. Send the message without them.";
  if (ending?.status === "met" || ending?.status === "blocked") return undefined;
  return "Only a goal that has ended as met or blocked can be fixed or told more.";
}

/** Gives the workflow a fix, a message or edits. An ended goal works again, and keeps what it was until it next ends. */
export function revise(state: GoalState, workflow: Workflow<never, unknown>, wish: Wish, step: Step): Refusal {
  if (!workflow.revise) return `A ${state.kind} goal has no floors to fix, and takes no messages or edits.`;
  const early = refusalOf(state, wish, step);
  if (early) return early;
  const { ending, messages } = state;
  const { request, said } = wordsOf(wish);
  const reopened = ending && { request, ending, work: copyOf(state.work), messages };
  if (wish.name === "messages")
    state.messages = [...(messages ?? []), { id: wish.id ?? `${step.messageCount + 1}`, text: wish.text, at: step.at }];
  const refusal = workflow.revise(state.work, { fix: wish.name === "fix" ? wish : undefined, edits: wish.edits }, step);
  if (refusal) {
    if (wish.name === "messages") state.messages = messages;
    return refusal;
  }
  if (reopened) Object.assign(state, { ending: undefined, reopened });
  if (said) recordSaid(said, step);
  return undefined;
}

/** Cancelling a reopened goal drops only the new work. Its events and its cost stay, and no stage's id comes again. */
export function cancel(state: GoalState, step: Step): void {
  if (!state.reopened) {
    step.end("cancelled", "Cancelled.");
    return;
  }
  const { request, ending, work, messages } = state.reopened;
  Object.assign(state, { work, messages });
  step.emit({ type: "goal.notice", message: `Cancelled, and the goal is as it was before ${request}` });
  step.end(ending.status, ending.reason);
}
