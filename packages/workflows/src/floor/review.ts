import type { Note } from "@floorforge/contracts";
import type { Done } from "../engine/workflow.ts";
import { openDispute } from "./dispute.ts";
import { canRepair, repair } from "./repair.ts";
import { openResearch, openReview } from "./stages.ts";
import { LIMITS, type ReviewTask, type Site } from "./state.ts";

const REVIEWERS = { "vex.gate2": "Gate 2", "elira.approve": "Elira" };

export function reviewed(site: Site, { task, input, outcome }: Done<ReviewTask>): void {
  const { floor, step } = site;
  const reviewer = REVIEWERS[task];
  if (!outcome.finished) {
    floor.history.push({ title: `${reviewer} gave no verdict, which counts as a rejection`, text: outcome.reason });
    repair(site, `${reviewer} gave no verdict.`);
    return;
  }
  const { approved, cause, note, summary, remarks = [] } = outcome.result;
  floor.reviewed[task] = input.candidate;
  if (approved) {
    if (task === "vex.gate2") {
      openReview(site, "elira.approve");
      return;
    }
    for (const remark of remarks)
      step.emit({ type: "floor.notice", floor: floor.id, message: `Elira approves, but notes: ${remark}` });
    floor.waitsFor = "landing";
    return;
  }
  const rejection: Note = { title: `${reviewer} rejected the work`, artifact: note };
  if (cause === "checks" && floor.tries.disputes < LIMITS.disputes) {
    openDispute(site, task, rejection);
    return;
  }
  floor.history.push(rejection);
  if (cause === "research" && canRepair(floor.tries)) openResearch(site);
  else repair(site, `${reviewer} rejected it. ${summary}`);
}
