// The user's own edits are a floor whose code is given: take → extend the plan → check → land.
import { type Edits, editsFloorOf, type Fix, isEditsFloor, PlannedFloor } from "@floorforge/contracts";
import { latest } from "@floorforge/proof";
import type { Step } from "../engine/step.ts";
import { type Done, type Refusal, resultOf } from "../engine/workflow.ts";
import { record } from "../floor/record.ts";
import { type Building, type Floor, required } from "../floor/state.ts";
import { reopenFloor } from "./reopen-floor.ts";
import { isLive } from "./status.ts";

const DESCRIPTION =
  "The user made these changes by hand, and wants them. Where they break a check, keep what the user meant: " +
  "repair what is around them, or dispute a check that they have outdated.";

export function takeEdits(building: Building, edits: Edits, fix: Fix | undefined, step: Step): Refusal {
  const floor = editsFloorOf(edits);
  if (building.floors.some(({ id }) => id === floor))
    return `These edits are the floor ${floor} already. Fix that one.`;
  if (edits.onto !== building.trunk.commit) return "The goal has moved on since those files. Fetch its result first.";
  building.edits = { floor, head: edits.commit, fix: fix && { floor: fix.floor, problem: fix.problem } };
  step.open("sandbox.take", { base: building.trunk, head: edits.commit }, floor);
  return undefined;
}

export function editsTaken(building: Building, stage: Done<"sandbox.take">, step: Step): void {
  const edits = required(building.edits, "edits");
  edits.taken = resultOf(stage);
  const acceptance = [{ text: "Your own edits do what you meant them to.", proof: "manual" }];
  const floor = PlannedFloor.parse({ id: edits.floor, title: "Your own edits", description: DESCRIPTION, acceptance });
  // The user's files now stand in for earlier ones that never landed.
  const superseded = building.floors.filter(({ evidence, id }) => isEditsFloor(id) && !latest(evidence, "landed"));
  step.open("notary.extend", { plan: building.plan, floor, dropped: superseded.map(({ id }) => id) });
}

export function giveEdits({ edits, trunk }: Building, floor: Floor, at: string): void {
  if (edits?.floor !== floor.id) return;
  const { tests, candidate, checks } = required(edits.taken, "edits");
  record(floor, { kind: "based", base: trunk }, at);
  record(floor, { kind: "given", head: edits.head, tests, candidate, checks }, at);
}

/** What waited for the user's edits may go on once their floor has ended. */
export function releaseEdits(building: Building, floor: Floor, step: Step): void {
  if (building.edits?.floor !== floor.id) return;
  const { fix } = building.edits;
  delete building.edits;
  if (fix && isLive(floor)) reopenFloor(building, fix, step);
  else if (fix)
    step.emit({ type: "goal.notice", message: `The fix of ${fix.floor} was not begun, as your edits are blocked` });
}
