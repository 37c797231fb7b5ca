import type { Site } from "./state.ts";

function leaveLesson({ building, floor, step }: Site, outcome: "live" | "blocked", failures: string[]): void {
  const { id, approach, lastChange } = floor;
  const fix = outcome === "live" && failures.length > 0 ? lastChange : undefined;
  step.lessons.push({ at: step.at, plan: building.plan, floor: id, outcome, approach, failures, fix });
}

export function goLive(site: Site, reason?: string): void {
  const { floor, step } = site;
  leaveLesson(site, "live", floor.failures ?? []);
  Object.assign(floor, { status: "live", reason, endedAt: step.at });
  const message = reason ?? `${floor.title} is LIVE`;
  step.emit({ type: "floor.live", floor: floor.id, message, data: { iterations: floor.tries.iterations } });
}

export function block(site: Site, why: string): void {
  const { floor, step } = site;
  leaveLesson(site, "blocked", [...(floor.failures ?? []), why]);
  const reason = floor.hasLanded ? `${why} Its earlier version stays in the result.` : why;
  Object.assign(floor, { status: "blocked", reason, endedAt: step.at });
  const message = `${floor.title} is BLOCKED: ${reason}`;
  step.emit({ type: "floor.blocked", floor: floor.id, message, data: { iterations: floor.tries.iterations } });
}

export function noticeFlaky({ floor, step }: Site, flaky: string[]): void {
  for (const check of flaky) {
    step.emit({ type: "floor.notice", floor: floor.id, message: `Flaky, and not this floor's fault: ${check}` });
  }
}
