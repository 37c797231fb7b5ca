import type { NewEvent, Order, Outcome, StageOf, TaskName } from "@floorforge/contracts";
import type { GoalStore, Lease } from "@floorforge/store";
import type { Repository } from "@floorforge/workspace";
import type { Logger } from "pino";
import type { Runtime } from "./runtime.ts";

/** All that a worker has for one stage. */
export type StageContext<T extends TaskName = TaskName> = {
  runtime: Runtime;
  goal: GoalStore;
  repo: Repository;
  order: Order;
  stage: StageOf<T>;
  lease: Lease;
  /** Tries that have ended in a fault since the stage last got further. */
  faults: number;
  /** Fires when the lease is lost, the goal is cancelled or the process stops. */
  signal: AbortSignal;
  log: Logger;
  /** Adds the stage's id, task and floor. */
  emit(event: NewEvent): Promise<void>;
};

/** Does one task's stages. It may run twice for one stage, and only one outcome is kept. */
export type StageHandler<T extends TaskName = TaskName> = {
  task: T;
  handle(context: StageContext<T>): Promise<Outcome<T>>;
};
