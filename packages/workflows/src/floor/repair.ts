import { block } from "./endings.ts";
import { openBuilder } from "./stages.ts";
import { LIMITS, layersOf, type Site, type Tries } from "./state.ts";

export function canRepair({ freeRepairs, landingRepairs, iterations, rescued }: Tries): boolean {
  if (freeRepairs > 0) return true;
  return landingRepairs === undefined
    ? iterations < LIMITS.iterations || !rescued
    : landingRepairs < LIMITS.landingRepairs;
}

/** Gives a failure to whoever is next: Steven, then Rescue, then nobody. */
export function repair(site: Site, failure: string): void {
  const { floor } = site;
  const { tries } = floor;
  const { tests, candidate } = layersOf(floor);
  floor.failures = [...(floor.failures ?? []), failure];
  if (!canRepair(tries)) {
    const tried = tries.landingRepairs
      ? `${tries.landingRepairs} repairs of its landing`
      : `${tries.iterations} iterations and Rescue`;
    block(site, `After ${tried}: ${failure}`);
  } else if (tries.freeRepairs > 0) {
    tries.freeRepairs--;
    openBuilder(site, floor.lastBuilder === "rescue.rebuild" ? "rescue.rebuild" : "steven.fix", candidate);
  } else if (tries.landingRepairs !== undefined) {
    tries.landingRepairs++;
    openBuilder(site, "steven.fix", candidate);
  } else if (tries.iterations < LIMITS.iterations) {
    tries.iterations++;
    openBuilder(site, "steven.fix", candidate);
  } else {
    tries.rescued = true;
    floor.reviewed = {};
    openBuilder(site, "rescue.rebuild", tests);
  }
}
