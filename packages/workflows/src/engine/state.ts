import type { Hold, Order, Stage } from "@floorforge/contracts";

export type Ending = { status: "met" | "blocked" | "failed" | "cancelled"; reason?: string | undefined };
export type Asking = { for: "answers" | "approval"; reason: string };

/** All that the planner keeps of a goal. It is stored as JSON. */
export type GoalState = {
  goalId: string;
  kind: Order["kind"];
  budgetUsd: number;
  updatedAt: string;
  stagesOpened: number;
  /** Stages opened so far, by task and floor. */
  attempts: Record<string, number>;
  open: Stage[];
  epoch: number;
  hold?: Hold | undefined;
  asking?: Asking | undefined;
  ending?: Ending | undefined;
  /** The workflow's own state. */
  work: unknown;
};
