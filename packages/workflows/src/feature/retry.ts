import type { Step } from "../engine/step.ts";
import type { DoneStage } from "../engine/workflow.ts";
import type { FeatureWork } from "./state.ts";

/** Gives a stage that ended without a result one more try. False when it has had it. */
export function retried(work: FeatureWork, { task, input }: DoneStage, step: Step): boolean {
  const key = `${task} ${"focus" in input ? input.focus : ""}`;
  if (work.retried.includes(key)) return false;
  work.retried.push(key);
  step.open(task, input);
  return true;
}
