import type { Answers } from "@floorforge/contracts";
import { ruleOnHosts } from "./hosts.ts";
import { progressOf } from "./progress.ts";
import { recordSaid, saidIn } from "./said.ts";
import { type GoalState, roundOf } from "./state.ts";
import type { Step } from "./step.ts";
import type { Refusal, Workflow } from "./workflow.ts";

const NOT_WAITING = "The goal is not waiting for answers or approval.";

/** Takes the user's decision on what the goal asks, which ends that round. */
export function answer(state: GoalState, workflow: Workflow<never, unknown>, given: Answers, step: Step): Refusal {
  const round = roundOf(state);
  const hosts = state.asking ? undefined : state.hold?.hosts;
  if (!state.asking && !hosts) return NOT_WAITING;
  if (given.round !== undefined && given.round !== round) return otherRound(state, given.round);
  const refusal = hosts ? ruleOnHosts(state, hosts, given) : answerWorkflow(state, workflow, given, step);
  if (!refusal) state.answered = round;
  return refusal;
}

function answerWorkflow(state: GoalState, workflow: Workflow<never, unknown>, given: Answers, step: Step): Refusal {
  if (!workflow.answered) return NOT_WAITING;
  const { asking } = state;
  const said = saidIn(given, workflow.view(state.work).questions);
  state.asking = undefined;
  const refusal = workflow.answered(state.work, given, step);
  if (refusal) state.asking = asking;
  else for (const words of said) recordSaid(words, step);
  return refusal;
}

function otherRound(state: GoalState, named: number): string {
  const { round, reason, questions = [], choices = [] } = progressOf(state);
  return [
    `This answer is for round ${named}, and was not applied. The goal is at round ${round}: ${reason}`,
    ...questions.map(({ id, text }) => `${id}: ${text}`),
    ...choices.map(({ id, title }) => `${id}: ${title}`),
    `To answer this, name round ${round}.`,
  ].join("\n");
}
