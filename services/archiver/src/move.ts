import type { Archive } from "@floorforge/archive";
import { hasEnded } from "@floorforge/contracts";
import type { Store } from "@floorforge/store";

/**
 * Copies an ended goal, commits, and only then frees Redis. A crash at any point leaves the goal whole in Redis or in
 * both places, and the next try starts again. False when the goal stays.
 */
export async function moveGoal(store: Store, archive: Archive, goalId: string, endedBefore: number): Promise<boolean> {
  const mark = await store.archiving.mark(goalId);
  const goal = mark && (await store.goals.find(goalId));
  if (!goal || !hasEnded(goal.status) || Date.parse(goal.updatedAt) > endedBefore) return false;

  const { planning, events } = store.goal(goalId);
  const isUnchanged = async () => (await store.archiving.mark(goalId)) === mark;
  const take = async () => {
    if (!(await isUnchanged())) return undefined;
    const { version } = await planning.load();
    return { goal, version, events: await events.all(), records: store.archiving.records(goalId) };
  };
  return (await archive.save(goalId, take, isUnchanged)) && store.archiving.free(goalId, mark);
}
