import type { Choice, Command, FloorView, Goal, GoalStatus, Question } from "@floorforge/contracts";

/** What the command `answers` supplies. */
export type Decision =
  { for: "answers"; questions: Question[] } | { for: "choice"; choices: Choice[] } | { for: "approval" };

/** What a stopped goal needs of a person in order to go on. Whatever is no decision is met by `resume`. */
export type Need =
  | Decision
  | { for: "budget"; suggestedUsd: number; neededUsd?: number | undefined }
  /** Its owner's monthly cap is met, so a larger budget does not help. */
  | { for: "cap" }
  | { for: "provider" }
  | { for: "resume" }
  | { for: "retry" };

export const isActive = (status: GoalStatus): boolean => status === "running" || status === "waiting";

/** It ended with something to deliver, and can be revised. */
export const hasResult = (status: GoalStatus): boolean => status === "met" || status === "blocked";

/** What `fix` can be given: a floor that has ended or, when every floor of a blocked goal is live, its exam. */
export function fixTargets({ status, floors }: Goal): Pick<FloorView, "id" | "title" | "status">[] {
  if (!hasResult(status) || floors.length === 0) return [];
  const ended = floors.filter((floor) => floor.status === "live" || floor.status === "blocked");
  const examBlocks = status === "blocked" && floors.every((floor) => floor.status === "live");
  return examBlocks ? [...ended, { id: "exam", title: "The exam", status }] : ended;
}

/** Undefined for a goal that runs, or has ended for good. */
export function needOf(goal: Goal): Need | undefined {
  const { status, waitingFor = "resume", questions = [], choices = [], budgetUsd, neededUsd } = goal;
  // A goal that failed within a stage keeps that stage open, to be tried again. Any other failure is final.
  if (status === "failed" && goal.tasks.length > 0) return { for: "retry" };
  if (status !== "waiting") return undefined;
  switch (waitingFor) {
    case "answers":
      return { for: "answers", questions };
    case "approval":
      return choices.length > 0 ? { for: "choice", choices } : { for: "approval" };
    case "budget":
      return goal.capped
        ? { for: "cap" }
        : {
            for: "budget",
            neededUsd,
            suggestedUsd: Math.ceil(Math.max(neededUsd ?? 0, budgetUsd + Math.max(budgetUsd, 5))),
          };
    default:
      return { for: waitingFor };
  }
}

export const isDecision = (need: Need | undefined): need is Decision =>
  need?.for === "answers" || need?.for === "choice" || need?.for === "approval";

/** Nothing that a person does sets it going again, short of a fix. */
export const isFinal = (goal: Goal): boolean => goal.status !== "running" && !needOf(goal);

/** Undefined when there is nothing to resume: the goal runs with the wanted budget, or has ended for good. */
export function resumption(goal: Goal, budgetUsd: number | undefined): Command | undefined {
  const isDue = needOf(goal) || (goal.status === "running" && budgetUsd !== undefined);
  return isDue ? { name: "resume", budgetUsd } : undefined;
}
