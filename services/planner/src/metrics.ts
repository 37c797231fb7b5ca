import { GoalStatus, hasEnded } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { Transition } from "@floorforge/store";

const GOAL_ENDINGS = GoalStatus.options.filter(hasEnded);
const FLOOR_ENDINGS = ["live", "blocked"];

/** Prometheus sees the first ending as an increase only if it has seen the zero before it. */
export function startCounting({ metrics }: Runtime): void {
  for (const status of GOAL_ENDINGS) metrics.goalsEnded.inc({ status }, 0);
  for (const status of FLOOR_ENDINGS) metrics.floorIterations.zero({ status });
}

export function countEndings({ metrics }: Runtime, { events, progress }: Transition): void {
  for (const { type, floor: floorId } of events) {
    const status = GOAL_ENDINGS.find((ending) => type === `goal.${ending}`);
    if (status) metrics.goalsEnded.inc({ status });
    const ending = FLOOR_ENDINGS.find((candidate) => type === `floor.${candidate}`);
    const floor = ending && progress.floors.find(({ id }) => id === floorId);
    if (floor) metrics.floorIterations.observe({ status: ending }, floor.iterations);
  }
}
