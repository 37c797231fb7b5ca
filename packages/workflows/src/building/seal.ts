import type { FloorRecord, FloorView, Note } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import { type Done, resultOf } from "../engine/workflow.ts";
import type { Building, Floor } from "../floor/state.ts";

export function floorView(floor: Floor): FloorView {
  const { id, title, dependsOn, status, reason, report, startedAt, endedAt, tries } = floor;
  return {
    id,
    title,
    dependsOn,
    status,
    iterations: tries.iterations,
    rescued: tries.rescued,
    reason,
    report,
    startedAt,
    endedAt,
  };
}

export function openSeal(
  { trunk, plan, floors, proof }: Building,
  papers: Note[],
  step: Step,
  discard?: boolean,
): void {
  const records = floors.map(
    (floor): FloorRecord => ({
      ...floorView(floor),
      disputes: floor.rulings,
      amended: floor.amendedOnTrunk ?? floor.amended,
    }),
  );
  step.open("notary.seal", { trunk, plan, floors: records, proof, papers, discard });
}

/** Only now, with the notary's commit on the trunk, does the goal show as met or blocked. */
export function sealed(building: Building, stage: Done<"notary.seal">, step: Step): void {
  building.trunk = resultOf(stage).trunk;
  const blocked = building.floors.filter(({ status }) => status === "blocked").map(({ id }) => id);
  if (blocked.length === 0) step.end("met");
  else step.end("blocked", `Blocked: ${blocked.join(", ")}.`);
}
