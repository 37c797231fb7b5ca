import { floorLack, landingLack } from "@floorforge/proof";
import type { Step } from "../engine/step.ts";
import { type Done, resultOf } from "../engine/workflow.ts";
import { record } from "../floor/record.ts";
import { arrivalOf } from "../floor/stages.ts";
import { type Building, type Floor, required } from "../floor/state.ts";

export type Ready = { floor: Floor; alone: boolean };

/** One landing at a time. It takes the first floor that must try alone, or else all that are ready. */
export function openLanding({ trunk }: Building, ready: Ready[], step: Step): void {
  if (ready.length === 0 || step.isOpen("sandbox.land")) return;
  const single = ready.find(({ alone }) => alone);
  const arrivals = (single ? [single] : ready).map(({ floor }) => arrivalOf(floor, trunk.commit));
  step.open("sandbox.land", { trunk, arrivals }, arrivals.length === 1 ? arrivals[0]?.floor : undefined);
}

/** The runner only proposes; this is where the trunk moves. */
export function landed(building: Building, stage: Done<"sandbox.land">, at: string): void {
  const { trunk, arrivals } = stage.input;
  const result = resultOf(stage);
  if (trunk.commit !== building.trunk.commit) throw new Error("The trunk moved under a landing");
  if (result.outcome === "proposed") {
    building.trunk = result.landed;
    building.run = { on: result.landed, report: result.report, holds: result.holds };
  }
  for (const { floor: id, candidate } of arrivals) {
    const floor = required(
      building.floors.find((other) => other.id === id),
      `floor ${id}`,
    );
    if (result.outcome === "crowded") record(floor, { kind: "crowded" }, at);
    else if (result.outcome !== "proposed") record(floor, { kind: "bounced", ...result }, at);
    else record(floor, { kind: "landed", candidate, trunk: result.landed, report: result.report }, at);
  }
}

/** Adds the trunk's latest run to the evidence of each landed floor that it does not bear out. */
export function recordFaltering(building: Building, at: string): void {
  const { run, floors, policy } = building;
  for (const floor of floors) {
    if (!run || run.holds.includes(floor.id) || landingLack(floor.evidence, policy)) continue;
    if (floorLack(building, floor.id, run.on.commit))
      record(floor, { kind: "faltered", on: run.on, report: run.report }, at);
  }
}
