import { z } from "zod";
import type { AgentName } from "./agents.ts";
import { ArtifactId } from "./artifacts.ts";
import { Command } from "./commands.ts";
import { checkField } from "./formats.ts";
import { Order, TASKS, type TaskInput, type TaskName, type TaskResult } from "./kinds.ts";
import { Snapshot } from "./snapshot.ts";

export type StageOf<T extends TaskName> = {
  id: string;
  goalId: string;
  task: T;
  floor?: string;
  /** Numbers the stages of one task on one floor, from 1. */
  attempt: number;
  input: TaskInput<T>;
  /** What the user had sent with `tell` when it was opened. */
  messages?: string[];
};
export type Stage = { [T in TaskName]: StageOf<T> }[TaskName];
export const Stage = z
  .object({
    id: z.string(),
    goalId: z.string(),
    task: z.enum(Object.keys(TASKS) as TaskName[], { error: ({ input }) => `there is no task "${input}"` }),
    floor: z.string().optional(),
    attempt: z.int(),
    input: z.unknown(),
    messages: z.array(z.string()).optional(),
  })
  .superRefine(({ task, input }, context) =>
    checkField(context, "input", TASKS[task].input, input),
  ) as z.ZodType<Stage>;

export type Outcome<T extends TaskName = TaskName> = {
  transcript?: ArtifactId;
  /** The model that an agent's stage ended with. */
  model?: string;
} & (
  | { finished: true; result: TaskResult<T> }
  /** An agent's loop ended without an accepted `submit`. Its files are kept. */
  | { finished: false; reason: string; snapshot?: Snapshot }
);

const Ended = z.object({ transcript: ArtifactId.optional(), model: z.string().optional() });
/** The schema of its result is known only with its stage. */
const Outcome = z.discriminatedUnion("finished", [
  Ended.extend({ finished: z.literal(true), result: z.unknown() }),
  Ended.extend({ finished: z.literal(false), reason: z.string(), snapshot: Snapshot.optional() }),
]) as z.ZodType<Outcome>;

/** Why no stage of a goal may go on. `failure` shows as a failed goal, which `resume` tries again. */
export const Hold = z.object({
  for: z.enum(["budget", "provider", "resume", "failure", "hosts"]),
  reason: z.string(),
  capped: z.boolean().optional(),
  neededUsd: z.number().optional(),
  resumesAt: z.iso.datetime().optional(),
  /** Those that setup wants, and that the user has not ruled on. */
  hosts: z.array(z.string()).optional(),
});
export type Hold = z.infer<typeof Hold>;

const Dated = z.object({ at: z.iso.datetime() });

/** What the planner's inbox holds. */
export const PlannerInput = z.discriminatedUnion("type", [
  Dated.extend({ type: z.literal("start"), goalId: z.string(), order: Order }),
  Dated.extend({ type: z.literal("outcome"), stageId: z.string(), outcome: Outcome }),
  // The time that a hold waits for has come.
  Dated.extend({ type: z.literal("time") }),
  // `epoch` counts the goal's resumes, so that a hold from before the last one is dropped.
  Dated.extend({ type: z.literal("hold"), hold: Hold, epoch: z.int() }),
  Dated.extend({ type: z.literal("command"), commandId: z.string(), command: Command }),
]);
export type PlannerInput = z.infer<typeof PlannerInput>;

export type StageOwner = AgentName | "sandbox" | "notary";

export const ownerOf = (task: TaskName): StageOwner => task.slice(0, task.indexOf(".")) as StageOwner;
