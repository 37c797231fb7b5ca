import type { AgentName } from "./agents.ts";
import type { ArtifactId } from "./artifacts.ts";
import type { Command } from "./commands.ts";
import type { Order } from "./kinds.ts";
import type { Snapshot } from "./snapshot.ts";
import type { TaskInput, TaskName, TaskResult } from "./tasks/index.ts";

export type StageOf<T extends TaskName> = {
  id: string;
  goalId: string;
  task: T;
  floor?: string;
  /** Numbers the stages of one task on one floor, from 1. */
  attempt: number;
  input: TaskInput<T>;
};
export type Stage = { [T in TaskName]: StageOf<T> }[TaskName];

export type Outcome<T extends TaskName = TaskName> = {
  transcript?: ArtifactId;
  /** The model that an agent's stage ended with. */
  model?: string;
} & (
  | { finished: true; result: TaskResult<T> }
  /** An agent's loop ended without an accepted `submit`. Its files are kept. */
  | { finished: false; reason: string; snapshot?: Snapshot }
);

/** Why no stage of a goal may go on. `failure` shows as a failed goal, which `resume` tries again. */
export type Hold = { for: "budget" | "provider" | "resume" | "failure"; reason: string; capped?: boolean };

/** What the planner's inbox holds. */
export type PlannerInput = { at: string } & (
  | { type: "start"; goalId: string; order: Order }
  | { type: "outcome"; stageId: string; outcome: Outcome }
  /** `epoch` counts the goal's resumes, so that a hold from before the last one is dropped. */
  | { type: "hold"; hold: Hold; epoch: number }
  | { type: "command"; commandId: string; command: Command }
);

export type StageOwner = AgentName | "sandbox" | "notary";

export const ownerOf = (task: TaskName): StageOwner => task.slice(0, task.indexOf(".")) as StageOwner;
