import type { Command, Hold } from "@floorforge/contracts";
import { answer } from "./answers.ts";
import { cancel, isRepeated, revise } from "./revising.ts";
import { type GoalState, waitingFor } from "./state.ts";
import type { Step } from "./step.ts";
import type { Refusal, Workflow } from "./workflow.ts";

export function hold(state: GoalState, wanted: Hold, step: Step): void {
  // A wait that ends by itself gives way to one that needs a person.
  if (state.ending || (state.hold && (!state.hold.resumesAt || wanted.resumesAt))) return;
  state.hold = wanted;
  if (wanted.for === "failure") step.emit({ type: "goal.failed", message: wanted.reason });
  else step.emit({ type: "goal.waiting", message: wanted.reason, data: { waitingFor: waitingFor(wanted.for) } });
}

export function timePassed(state: GoalState, step: Step): void {
  if (state.hold?.resumesAt && state.hold.resumesAt <= state.updatedAt) goOn(state, step);
}

export function budgetRefusal(command: Command, committedUsd: number): Refusal {
  if (!("budgetUsd" in command) || command.budgetUsd === undefined || command.budgetUsd >= committedUsd) return;
  const least = (Math.ceil(committedUsd * 100 - 1e-6) / 100).toFixed(2);
  return `budgetUsd: it is the goal's whole budget, and $${least} is spent already or reserved for calls in flight or cut short.`;
}

export function obey(state: GoalState, workflow: Workflow<never, unknown>, command: Command, step: Step): Refusal {
  if (command.name === "fix" || command.name === "messages" || command.name === "edits") {
    if (isRepeated(state, command)) return undefined;
    const { budgetUsd } = command;
    const goesOn = state.ending || (budgetUsd && state.hold?.for === "budget");
    const refusal = revise(state, workflow, command, step);
    if (refusal) return refusal;
    if (goesOn) return goOn(state, step, budgetUsd);
    // A goal that is paused, or waits for anything else, goes on waiting.
    state.budgetUsd = budgetUsd ?? state.budgetUsd;
    return undefined;
  }
  if (state.ending) return `The goal has ended: it is ${state.ending.status}.`;
  switch (command.name) {
    case "pause":
      if (!state.asking) hold(state, { for: "resume", reason: "Paused." }, step);
      return undefined;
    case "cancel":
      cancel(state, step);
      return undefined;
    case "resume":
      if (state.hold) return goOn(state, step, command.budgetUsd);
      state.budgetUsd = command.budgetUsd ?? state.budgetUsd;
      // A stage may be asking to wait for the old budget at this moment.
      state.epoch++;
      return undefined;
    case "answers": {
      const refusal = answer(state, workflow, command, step);
      if (!refusal && !state.asking && !state.ending) goOn(state, step);
      return refusal;
    }
  }
}

function goOn(state: GoalState, step: Step, budgetUsd = state.budgetUsd): undefined {
  Object.assign(state, { hold: undefined, epoch: state.epoch + 1, budgetUsd });
  step.emit({ type: "goal.resumed", message: "The goal goes on", data: { budgetUsd } });
}
