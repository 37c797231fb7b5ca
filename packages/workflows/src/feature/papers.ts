import { type FeaturePhase, type Note, PAPERS, type TaskInput } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import type { FeatureWork } from "./state.ts";

const PHASES = Object.keys(PAPERS) as FeaturePhase[];

/** What every brief holds: all papers so far. No phase picks among them. */
export const papersOf = ({ papers }: FeatureWork): { title: string; artifact: string }[] =>
  PHASES.flatMap((phase) => (papers[phase] ? { title: PAPERS[phase], artifact: papers[phase] } : []));

export const groundOf = (work: FeatureWork) => ({
  start: work.building?.trunk ?? work.base,
  premises: papersOf(work),
});

export function enter(work: FeatureWork, phase: FeaturePhase, step: Step): void {
  work.phase = phase;
  step.emit({ type: "goal.notice", message: `Phase ${PHASES.indexOf(phase) + 1} of 7: ${phase}`, data: { phase } });
}

/** Ends the phase. The next one starts when its paper is written. */
export function writePaper(
  { phase }: FeatureWork,
  parts: Note[],
  step: Step,
  changes?: TaskInput<"notary.paper">["changes"],
): void {
  step.open("notary.paper", { title: phase.charAt(0).toUpperCase() + phase.slice(1), parts, changes });
}
