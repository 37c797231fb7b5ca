import type { Goal } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { Problem } from "./problems.ts";

export async function findGoal({ store }: Runtime, id: string): Promise<Goal> {
  const goal = await store.goals.find(id);
  if (!goal) throw new Problem(404, `There is no goal with the id "${id}".`);
  return goal;
}
