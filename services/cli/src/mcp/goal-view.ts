import type { Goal } from "@floorforge/contracts";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";
import { canGoOn } from "../terminal/goal-lines.ts";
import { type Invocation, runCommand, toolResult } from "./command-line.ts";

export const GoalName = z.string().describe("The goal's id or slug, or the unique start of either.");

function nextStep(goal: Goal): string {
  if (goal.status === "running") return "Call follow_goal.";
  if (!canGoOn(goal)) return goal.kind === "ask" ? "Nothing more to do." : "Call fetch_result.";
  if (goal.waitingFor === "answers" || goal.waitingFor === "approval")
    return "Put what it asks (follow_goal shows it) to the user, then call answer_goal.";
  return `Tell the user the reason. To go on, call resume_goal${goal.waitingFor === "budget" && !goal.capped ? " with a larger budget" : ""}.`;
}

/** A goal without what would only fill an agent's context, such as the ids of artifacts, which no tool reads. */
export function viewOf(goal: Goal) {
  const { text, cost, plan, skeleton, papers, pullRequest, original, floors, choices, rounds, ...rest } = goal;
  const floorViews = floors.map(({ id, title, status, task, iterations, reason }) => {
    return { id, title, status, task, iterations, reason };
  });
  return {
    ...rest,
    floors: floorViews,
    choices: choices?.map(({ details, ...choice }) => choice),
    rounds: rounds?.map(({ draft, ...round }) => round),
    next: nextStep(goal),
  };
}

/** Runs a command that prints a goal. */
export async function goalResult(invocation: Invocation): Promise<CallToolResult> {
  const { document, notes } = await runCommand(invocation);
  return toolResult({ ...viewOf(document as Goal), notes });
}
