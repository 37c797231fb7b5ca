import { PROVE_TASKS, ProveOrder } from "@floorforge/contracts";
import type { z } from "zod";
import { reviseBuilding } from "../building/revise.ts";
import { buildingStageDone, schedule } from "../building/schedule.ts";
import { sealed, sealInput } from "../building/seal.ts";
import { buildingView } from "../building/status.ts";
import type { Step } from "../engine/step.ts";
import { type Done, resultOf, type Workflow } from "../engine/workflow.ts";
import { record } from "../floor/record.ts";
import { Building, newFloor, required } from "../floor/state.ts";
import { Attempts, baselineOf, seekBaseline, surveyed } from "../repository/baseline.ts";

const MOST_OUTLINES = 2;

const ProveWork = ProveOrder.pick({ policy: true, base: true, head: true, fixed: true, remembered: true }).extend({
  attempts: Attempts,
  outline: PROVE_TASKS["elira.outline"].result.optional(),
  building: Building.optional(),
});
type ProveWork = z.infer<typeof ProveWork>;

function ranBaseline(work: ProveWork, stage: Done<"sandbox.baseline">, step: Step): void {
  const baseline = baselineOf(work, { attempts: work.attempts, premises: [] }, stage, step);
  if (!baseline) return;
  work.base = baseline.trunk;
  step.open("elira.outline", { base: work.base, head: work.head });
}

function outlined(work: ProveWork, { outcome, input, attempt }: Done<"elira.outline">, step: Step): void {
  if (outcome.finished) {
    work.outline = outcome.result;
    step.open("sandbox.take", { ...input, partings: outcome.result.partings });
  } else if (attempt < MOST_OUTLINES) step.open("elira.outline", input);
  else step.end("failed", `Elira could not say how the change is reached. ${outcome.reason}`);
}

/** The change is a floor whose code is given. The trunk is the head from the start, so whatever is added goes on top of it. */
function begin(work: ProveWork, stage: Done<"sandbox.take">, step: Step): void {
  const { policy, base, head } = work;
  const [outline, taken] = [required(work.outline, "outline"), resultOf(stage)];
  const floor = newFloor(outline.floor, step.at);
  record(floor, { kind: "based", base }, step.at);
  record(floor, { kind: "given", head, tests: taken.tests, candidate: taken.candidate, checks: taken.checks }, step.at);
  const trunk = { ...base, commit: head };
  work.building = {
    policy,
    plan: outline.plan,
    premises: [],
    words: [],
    ground: base,
    trunk,
    floors: [floor],
    exam: [],
  };
  schedule(work.building, step);
}

/** baseline → the change as a floor, and the exam → seal */
export const proveWorkflow: Workflow<ProveOrder, ProveWork> = {
  work: ProveWork,

  start({ policy, base, head, fixed, remembered }, step) {
    const work = { policy, base, head, fixed, remembered, attempts: { failures: [] } };
    seekBaseline(work, { premises: [], frugal: true }, step);
    return work;
  },

  stageDone(work, stage, step) {
    const { building } = work;
    if (building) {
      if (stage.task === "notary.seal") return sealed(building, stage, step);
      buildingStageDone(building, stage, step);
      if (step.isIdle) step.open("notary.seal", sealInput(building, []));
      return;
    }
    if (stage.task === "alba.survey") return surveyed(work.attempts, stage, step);
    if (stage.task === "sandbox.baseline") return ranBaseline(work, stage, step);
    if (stage.task === "elira.outline") outlined(work, stage, step);
    if (stage.task === "sandbox.take") begin(work, stage, step);
  },

  /** Asking for a fix is asking for what `--fix` would have done. */
  revise({ building }, revision, step) {
    if (!revision.fix) return "A prove goal takes no messages or edits. Prove the change again, as it is now.";
    if (!building) return "The change has not been tried.";
    const { policy } = building;
    building.policy = { ...policy, buildsNothing: false };
    const refusal = reviseBuilding(building, revision, step);
    if (refusal) building.policy = policy;
    return refusal;
  },

  view: ({ building, head }) => ({ ...(building ? buildingView(building) : { floors: [] }), base: head }),
};
