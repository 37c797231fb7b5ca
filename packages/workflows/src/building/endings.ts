import { all, latest } from "@floorforge/proof";
import type { Step } from "../engine/step.ts";
import type { Next } from "../floor/next.ts";
import { failuresOf } from "../floor/notes.ts";
import { record } from "../floor/record.ts";
import type { Building, Floor } from "../floor/state.ts";
import { type Story, storyOf } from "../floor/story.ts";
import { blockerOf, statusOf } from "./status.ts";

type Ending = Extract<Next, { ending: string }>;

export function endFloor(building: Building, floor: Floor, { ending, reason: why }: Ending, step: Step): void {
  const story = storyOf(floor.evidence);
  const skippedBefore = building.floors.filter((other) => blockerOf(building, other));
  const hasFaltered = floor.evidence.at(-1)?.kind === "faltered";
  const isFailedFix = ending === "blocked" && story.hasLanded && !hasFaltered;
  const reason = isFailedFix ? `${why} Its earlier version stays in the result.` : why;
  record(floor, { kind: "ended", as: ending, reason }, step.at);
  if (ending !== "unchanged" && !hasFaltered) leaveLesson(building, floor, story, { ending, reason: why }, step);

  const now = statusOf(building, floor);
  const about = { floor: floor.id, data: { iterations: story.iterations } };
  if (now.status === "live") step.emit({ type: "floor.live", message: reason ?? `${floor.title} is LIVE`, ...about });
  else step.emit({ type: "floor.blocked", message: `${floor.title} is BLOCKED: ${now.reason}`, ...about });
  for (const other of building.floors) {
    if (skippedBefore.includes(other) || !blockerOf(building, other)) continue;
    const message = `${other.title} is skipped. ${statusOf(building, other).reason}`;
    step.emit({ type: "floor.skipped", floor: other.id, message });
  }
}

/** A repair floor leaves none, since later builders would learn the exam from it; nor does work that was given. */
function leaveLesson({ plan, exam }: Building, { id }: Floor, story: Story, { ending, reason }: Ending, step: Step) {
  if (all(exam, "shown").some(({ floor }) => floor === id) || latest(story.facts, "given")) return;
  const outcome = ending === "live" ? "live" : "blocked";
  const failures = [...failuresOf(story), ...(reason ? [reason] : [])];
  const account = latest(story.facts, "built")?.account;
  const mended = outcome === "live" && failures.length > 0 && account && "artifact" in account;
  const approach = all(story.facts, "researched").findLast(({ cutShort }) => !cutShort)?.approach;
  const fix = mended ? account.artifact : undefined;
  step.lessons.push({ at: step.at, plan, floor: id, outcome, approach, failures, fix });
}
