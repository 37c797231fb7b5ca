import type { FloorOutline } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import type { DoneStage } from "../engine/workflow.ts";
import { openLanding } from "../floor/landing.ts";
import { openChecks, openResearch } from "../floor/stages.ts";
import { type Building, type Floor, newFloor, required } from "../floor/state.ts";
import { floorStageDone } from "../floor/transitions.ts";

export function startBuilding(
  ground: Pick<Building, "plan" | "premises" | "essentials" | "trunk">,
  outlines: FloorOutline[],
  step: Step,
): Building {
  const building: Building = { ...ground, floors: [] };
  addFloors(building, outlines, step);
  return building;
}

/** Research starts for all floors at once, whatever they depend on. */
export function addFloors(building: Building, outlines: FloorOutline[], step: Step): void {
  for (const outline of outlines) {
    const floor: Floor = { ...newFloor(outline), status: "running", startedAt: step.at };
    building.floors.push(floor);
    openResearch({ building, floor, step });
  }
}

export function buildingStageDone(building: Building, stage: DoneStage, step: Step): void {
  const floor = required(
    building.floors.find(({ id }) => id === stage.floor),
    "entry in the plan",
  );
  floorStageDone({ building, floor, step }, stage);
  schedule(building, step);
}

/** Starts whatever can start. There are no waves: a floor waits for its own dependencies alone. */
export function schedule(building: Building, step: Step): void {
  for (const floor of building.floors) {
    if (floor.waitsFor === "landing" && !building.landing) openLanding({ building, floor, step });
    if (floor.waitsFor === "dependencies") awaitDependencies(building, floor, step);
  }
}

function awaitDependencies(building: Building, floor: Floor, step: Step): void {
  const blocker = blockerOf(building, floor, new Set());
  if (blocker) {
    if (floor.status === "skipped") return;
    Object.assign(floor, {
      status: "skipped",
      reason: `It depends on ${blocker.id}, which is blocked.`,
      endedAt: step.at,
    });
    step.emit({ type: "floor.skipped", floor: floor.id, message: `${floor.title} is skipped. ${floor.reason}` });
    return;
  }
  Object.assign(floor, { status: "pending", reason: undefined, endedAt: undefined });
  if (!dependenciesOf(building, floor).every(({ status }) => status === "live")) return;
  Object.assign(floor, { status: "running", waitsFor: undefined, base: building.trunk });
  step.emit({ type: "floor.started", floor: floor.id, message: `${floor.title} has started` });
  openChecks({ building, floor, step }, "first");
}

const dependenciesOf = ({ floors }: Building, { dependsOn }: Floor) =>
  floors.filter(({ id }) => dependsOn.includes(id));

function blockerOf(building: Building, floor: Floor, seen: Set<Floor>): Floor | undefined {
  for (const below of dependenciesOf(building, floor)) {
    if (below.status === "live" || seen.has(below)) continue;
    seen.add(below);
    const blocker = below.status === "blocked" ? below : blockerOf(building, below, seen);
    if (blocker) return blocker;
  }
  return undefined;
}

export const isSettled = ({ floors }: Building): boolean =>
  floors.every(({ status }) => status !== "running" && status !== "pending");
