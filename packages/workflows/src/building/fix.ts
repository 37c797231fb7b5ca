import type { Fix } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import type { Refusal } from "../engine/workflow.ts";
import { openCheck, openChecks } from "../floor/stages.ts";
import { type Building, freshTries } from "../floor/state.ts";
import { schedule } from "./schedule.ts";

/** Reopens a blocked or live floor with fresh iterations. Floors that were skipped for it wait for it again. */
export function fixFloor(building: Building, { floor: wanted, problem }: Fix, step: Step): Refusal {
  const { floors } = building;
  const named = (id: string) => id.toLowerCase() === String(wanted).toLowerCase();
  const floor =
    floors.find(({ id }) => id === wanted) ?? floors.find(({ id }) => named(id)) ?? floors[Number(wanted) - 1];
  if (!floor) return `There is no floor "${wanted}". The floors are: ${floors.map(({ id }) => id).join(", ")}.`;
  if (floor.status === "skipped") return `${floor.id} was skipped, so fix the floor below it. ${floor.reason}`;
  if (floor.status === "live" && !problem)
    return `${floor.id} is live and its checks pass, so say what is wrong with it.`;

  if (floor.status === "live" || !floor.candidate) {
    Object.assign(floor, { base: building.trunk, tests: undefined, candidate: undefined });
  }
  if (floor.status === "live") floor.history = [];
  Object.assign(floor, { status: "running", reason: undefined, endedAt: undefined, tries: freshTries(), reviewed: {} });
  if (problem) floor.history.push({ title: "The user's complaint", text: problem });
  step.emit({ type: "floor.started", floor: floor.id, message: `${floor.title} is being fixed` });

  const site = { building, floor, step };
  if (!floor.candidate && !floor.hasLanded) openChecks(site, "first");
  else if (problem) openChecks(site, "complaint");
  // Checking first gives Steven today's failure, and finds a floor that only its sandbox had let down.
  else openCheck(site);
  schedule(building, step);
  return undefined;
}
