import type { ChecksPurpose, FloorBrief, Note, Snapshot } from "@floorforge/contracts";
import { type BuilderTask, LIMITS, layersOf, type ReviewTask, required, type Site } from "./state.ts";

export const briefOf = ({ building, floor }: Site): FloorBrief => ({
  plan: building.plan,
  premises: building.premises,
  essentials: building.essentials,
  research: floor.research,
  history: floor.history,
});

export function openResearch(site: Site): void {
  site.step.open("alba.research", briefOf(site), site.floor.id);
}

export function openChecks(site: Site, purpose: ChecksPurpose): void {
  site.floor.checksPurpose = purpose;
  site.floor.tries.checksReturns = 0;
  reopenChecks(site);
}

/** Asks Vex again for the same purpose, from her last draft if that is worth keeping. */
export function reopenChecks(site: Site, draft?: Snapshot): void {
  const { floor, step } = site;
  const base = required(floor.base, "base");
  const purpose = required(floor.checksPurpose, "call for checks");
  step.open("vex.checks", { ...briefOf(site), base, start: draft ?? floor.tests ?? base, purpose }, floor.id);
}

export function openBuilder(site: Site, task: BuilderTask, start: Snapshot, news: Note[] = []): void {
  const { floor, step } = site;
  floor.lastBuilder = task;
  const mayDispute = floor.tries.disputes < LIMITS.disputes;
  const history = [...floor.history, ...news];
  step.open(task, { ...briefOf(site), history, base: required(floor.base, "base"), start, mayDispute }, floor.id);
}

export function openCheck({ floor, step }: Site): void {
  step.open("sandbox.check", layersOf(floor), floor.id);
}

export function openReview(site: Site, task: ReviewTask): void {
  const { floor, step } = site;
  const evidence = { report: required(floor.report, "check report"), reviewedBefore: floor.reviewed[task] };
  step.open(task, { ...briefOf(site), ...layersOf(floor), ...evidence }, floor.id);
}
