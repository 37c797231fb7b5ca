import type { ArtifactId, Screenshot, Snapshot, TaskInput, TaskName, TaskResult } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import type { z } from "zod";
import type { Bench } from "./bench.ts";
import type { Tool } from "./tools/tool.ts";

/** A stage's first message. The goal's text and the sandbox's facts are put before it. */
export type Brief = {
  /** What other stages of this task are sent too, and so read from the prompt cache. */
  shared: string[];
  own: string[];
  screenshots?: Screenshot[] | undefined;
};

export type AgentTask<T extends TaskName = TaskName, Submission = unknown> = {
  name: T;
  /** Markdown files that follow the rules common to all agents. */
  prompts: URL[];
  /** No other agent takes part, so none is introduced. */
  alone?: boolean;
  turnLimit: number;
  /** The lowest output limit at which a reply is worth paying for, when the budget is short. */
  leastTokens?: number;
  /** All but `submit`, which is made from `submission`. */
  tools(context: StageContext<T>): Tool[];
  /** Vex alone may change locked files. */
  editsLocked?: boolean;
  /** A vendor, or `vendor/model`, in place of the agent's own model. No other vendor stands in for it. */
  model?(input: TaskInput<T>): string | undefined;
  /** For a stage that the goal can do without: it ends unfinished after this many faults in a row, or a lasting one. */
  givesUpAfter?(input: TaskInput<T>): number;
  /** A slower or faster machine may not call for this stage, so a replay that lacks it goes on without. */
  dependsOnTiming?(input: TaskInput<T>): boolean;
  /** The files that it starts from; none by default. */
  start?(input: TaskInput<T>, context: StageContext<T>): Snapshot | undefined | Promise<Snapshot>;
  /** An earlier stage's conversation to go on with. Only the brief's `own` part is then added to it. */
  continues?(input: TaskInput<T>): ArtifactId | undefined;
  brief(context: StageContext<T>): Promise<Brief>;
  submission: z.ZodType<Submission>;
  /** Turns a submission into the stage's result, or throws InputError to refuse it. It may run twice. */
  accept(submission: Submission, bench: Bench<T>): Promise<TaskResult<T>>;
};

/** Infers a task's types from its name and schema, and then hides them, so that tasks can share a list. */
export const defineTask = <T extends TaskName, Submission>(task: AgentTask<T, Submission>) =>
  task as unknown as AgentTask;
