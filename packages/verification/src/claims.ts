import type { BuildPredicate } from "@floorforge/contracts";
import { floorLack, goalLack } from "@floorforge/proof";

/** What a receipt says, with `proof`'s verdict on its evidence. `lack` is what keeps the goal from being met. */
export function claimsOf({ rules: _, evidence, ...predicate }: BuildPredicate) {
  const floors = predicate.floors.map((floor) => ({
    ...floor,
    proven: !floorLack(evidence, floor.id, predicate.commit),
  }));
  const unproven = floors.filter(({ proven }) => !proven).map(({ id }) => id);
  return { receipt: { ...predicate, floors, unproven }, lack: goalLack(evidence, predicate.commit) };
}

export type Claims = ReturnType<typeof claimsOf>;
