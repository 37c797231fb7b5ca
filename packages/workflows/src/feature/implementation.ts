import { bulleted, type Note } from "@floorforge/contracts";
import { buildingStageDone, isSettled, startBuilding } from "../building/schedule.ts";
import type { Step } from "../engine/step.ts";
import type { DoneStage } from "../engine/workflow.ts";
import { type Floor, required } from "../floor/state.ts";
import { enter, papersOf, writePaper } from "./papers.ts";
import type { FeatureWork } from "./state.ts";

export function implement(work: FeatureWork, step: Step): void {
  const { plan, floors } = required(work.architecture.chosen, "blueprint");
  enter(work, "implementation", step);
  step.emit({ type: "goal.planned", message: `Planned: ${floors.map(({ id }) => id).join(", ")}`, data: { plan } });
  const ground = { plan, premises: papersOf(work), essentials: work.essentials, trunk: work.base };
  work.building = startBuilding(ground, floors, step);
}

/** The paper is written again whenever the floors come to rest: after review fixes, and after a `fix`. */
export function floorStageDone(work: FeatureWork, stage: DoneStage, step: Step): void {
  const building = required(work.building, "plan");
  buildingStageDone(building, stage, step);
  if (!isSettled(building)) return;
  work.phase = "implementation";
  writePaper(work, building.floors.flatMap(floorNotes), step, { from: work.base.commit, to: building.trunk.commit });
}

function floorNotes({ id, title, status, reason, tries, amended, rulings, accounts = [] }: Floor): Note[] {
  const facts = [
    `Status: ${status.toUpperCase()}${reason ? `. ${reason}` : ""}`,
    `Iterations: ${tries.iterations}${tries.rescued ? " and Rescue" : ""}`,
    ...amended.map((what) => `Amended: ${what}`),
    ...rulings.map(({ upheld, ruling }) => `A dispute was ${upheld ? "upheld" : "overruled"}: ${ruling}`),
  ];
  return [{ title: `Floor ${id}: ${title}`, text: bulleted(facts) }, ...accounts];
}
