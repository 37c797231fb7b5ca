import { isDecision, needOf } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";

export const GoalName = z.string().describe("The goal's id or slug, or the unique start of either.");

export const toolResult = (value: Record<string, unknown>): CallToolResult => ({
  content: [{ type: "text", text: JSON.stringify(value) }],
  structuredContent: value,
});

function nextStep(goal: Goal): string {
  if (goal.status === "running") return "Call follow_goal.";
  const need = needOf(goal);
  if (!need) return goal.kind === "ask" ? "Nothing more to do." : "Call fetch_result.";
  if (isDecision(need))
    return "Put what it asks (follow_goal shows it) to the user, then call answer_goal with this `round`.";
  return `Tell the user the reason. To go on, call resume_goal${need.for === "budget" ? " with a larger budget" : ""}.`;
}

/** The round of each goal's questions that this server's client was last shown. */
const shownRounds = new Map<string, number>();

export const roundShown = (goalId: string): number => shownRounds.get(goalId) ?? 1;

export function noteShown({ id, round }: Goal): void {
  if (round) shownRounds.set(id, round);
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

export const goalResult = (goal: Goal, notes: string[] = []): CallToolResult =>
  toolResult({ ...viewOf(goal), ...(notes.length > 0 && { notes: notes.join("\n") }) });
