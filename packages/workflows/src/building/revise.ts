import type { Step } from "../engine/step.ts";
import type { Refusal, Revision } from "../engine/workflow.ts";
import type { Building } from "../floor/state.ts";
import { takeEdits } from "./edits.ts";
import { fixRefusal, reopenFloor } from "./reopen-floor.ts";
import { schedule } from "./schedule.ts";

/** The user's edits come first: a fix or a message that comes with them is taken up once their floor has ended. */
export function reviseBuilding(building: Building, { fix, edits }: Revision, step: Step): Refusal {
  const refusal = (fix && fixRefusal(building, fix)) ?? (edits && takeEdits(building, edits, fix, step));
  if (refusal) return refusal;
  if (fix && !edits) reopenFloor(building, fix, step);
  // The seal takes up a message that comes while it is being made.
  if (!step.isOpen("notary.seal")) schedule(building, step);
  return undefined;
}
