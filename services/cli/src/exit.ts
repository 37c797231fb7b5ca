import type { GoalStatus } from "@floorforge/contracts";

export const EXIT = { ok: 0, failed: 1, usage: 2, waiting: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export function exitStatusOf(status: GoalStatus): ExitStatus {
  if (status === "met" || status === "running") return EXIT.ok;
  return status === "waiting" ? EXIT.waiting : EXIT.failed;
}
