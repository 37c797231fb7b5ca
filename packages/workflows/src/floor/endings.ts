import type { Site } from "./state.ts";

export function goLive({ floor, step }: Site, reason?: string): void {
  Object.assign(floor, { status: "live", reason, endedAt: step.at });
  const message = reason ?? `${floor.title} is LIVE`;
  step.emit({ type: "floor.live", floor: floor.id, message, data: { iterations: floor.tries.iterations } });
}

export function block({ floor, step }: Site, why: string): void {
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
