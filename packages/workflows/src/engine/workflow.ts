import type { Answers, Edits, Fix, Outcome, StageOf, TaskInput, TaskName, WorkView } from "@floorforge/contracts";
import type { z } from "zod";
import type { Step } from "./step.ts";

export type Done<T extends TaskName> = StageOf<T> & { outcome: Outcome<T> };
export type DoneStage = { [T in TaskName]: Done<T> }[TaskName];

/** Why a command was not carried out. A workflow that refuses must have changed nothing. */
export type Refusal = string | undefined;

export type Revision = { fix?: Fix | undefined; edits?: Edits | undefined };

/** One kind of goal. Its methods change `work`, which is their own copy, and say through `step` what follows. */
export interface Workflow<Order, Work> {
  /** What it stores. */
  work: z.ZodType<Work>;
  start(order: Order, step: Step): Work;
  stageDone(work: Work, stage: DoneStage, step: Step): void;
  /** Called only while the workflow is asking. */
  answered?(work: Work, answers: Answers, step: Step): Refusal;
  /**
   * The user wants something else of the result. A fix or edits come only once the goal is met or blocked. With neither,
   * it is a message, which the step has counted already, and which may come at any moment of the work too.
   */
  revise?(work: Work, revision: Revision, step: Step): Refusal;
  view(work: Work): WorkView;
}

/** The result of a stage that is no agent's, and so cannot end without one. */
export function resultOf<T extends TaskName>({ outcome, task }: Done<T>) {
  if (!outcome.finished) throw new Error(`${task} ended without a result: ${outcome.reason}`);
  return outcome.result;
}

/** A stage that is yet to be opened. */
export type Job = { [T in TaskName]: { task: T; input: TaskInput<T> } }[TaskName];
