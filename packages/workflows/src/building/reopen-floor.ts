import type { Fix } from "@floorforge/contracts";
import { examLack } from "@floorforge/proof";
import type { Step } from "../engine/step.ts";
import type { Refusal } from "../engine/workflow.ts";
import { recordExam } from "../exam/record.ts";
import { record } from "../floor/record.ts";
import type { Building, Floor } from "../floor/state.ts";
import { storyOf } from "../floor/story.ts";
import { blockerOfBase, isLive, statusOf } from "./status.ts";

const isNamed = (id: string, wanted: Fix["floor"]) => id.toLowerCase() === String(wanted).toLowerCase();

const floorNamed = ({ floors }: Building, wanted: Fix["floor"]): Floor | undefined =>
  floors.find(({ id }) => id === wanted) ?? floors.find(({ id }) => isNamed(id, wanted)) ?? floors[Number(wanted) - 1];

export function fixRefusal(building: Building, { floor: wanted, problem }: Fix): Refusal {
  const { floors } = building;
  const floor = floorNamed(building, wanted);
  if (!floor) {
    const isExam = isNamed("exam", wanted) && floors.every(isLive) && examLack(building);
    return isExam
      ? undefined
      : `There is no floor "${wanted}". The floors are: ${floors.map(({ id }) => id).join(", ")}.`;
  }
  const { status, reason } = statusOf(building, floor);
  if (status === "skipped") return `${floor.id} was skipped, so fix the floor below it. ${reason}`;
  const blocker = blockerOfBase(building, floor);
  if (blocker) return `${floor.id} depends on ${blocker.id}, which is blocked too. Fix that one first.`;
  if (status === "live" && !problem) return `${floor.id} is live and its checks pass, so say what is wrong with it.`;
  return undefined;
}

/** Reopens a blocked or live floor with fresh iterations, or an exam that blocks the goal with fresh tries. */
export function reopenFloor(building: Building, { floor: wanted, problem }: Fix, step: Step): void {
  const floor = floorNamed(building, wanted);
  if (floor) {
    const { base, candidate } = storyOf(floor.evidence);
    // One that was blocked before it had a base must still wait for its dependencies.
    const anew = base && (isLive(floor) || !candidate);
    record(floor, { kind: "reopened", problem, base: anew ? building.trunk : undefined }, step.at);
    step.emit({ type: "floor.started", floor: floor.id, message: `${floor.title} is being fixed` });
  }
  if (problem) building.words.push({ title: "The user's complaint", text: problem });
  recordExam(building, { kind: "reopened" }, step.at);
}
