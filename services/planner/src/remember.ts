import { createHash } from "node:crypto";
import { oneLine, repositoryOf } from "@floorforge/contracts";
import { patternMemory } from "@floorforge/search/memory";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";
import type { Lesson } from "@floorforge/workflows";

const MOST_FAILURES = 3;
const MOST_LIBRARIES = 12;

/** Writes an ended floor's record to pattern memory. Doing so twice leaves one record. */
export async function remember({ store }: Runtime, goal: GoalStore, lesson: Lesson): Promise<void> {
  const order = await store.goals.order(goal.id);
  // A replay teaches nothing new.
  if (!order || order.replay) return;
  const { floor, outcome, approach, failures, fix } = lesson;
  const planned = (await goal.artifacts.plan(lesson.plan)).floors.find(({ id }) => id === floor);
  await patternMemory(store).remember({
    version: 1,
    id: `m${createHash("sha256").update(`${goal.id} ${floor}`).digest("hex").slice(0, 12)}`,
    goalId: goal.id,
    floor,
    title: oneLine(planned?.title ?? floor, 120),
    description: oneLine(planned?.description ?? "", 300),
    outcome,
    approach: approach?.summary ?? "",
    libraries: (approach?.libraries ?? []).slice(0, MOST_LIBRARIES).map((name) => oneLine(name, 60)),
    failures: [...new Set(failures.map((failure) => oneLine(failure, 240)))].slice(-MOST_FAILURES),
    fix: fix ? oneLine(await goal.artifacts.text(fix), 300) : null,
    repository: repositoryOf(order)?.identity ?? null,
    createdAt: lesson.at,
  });
}
