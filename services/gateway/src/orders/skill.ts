import { modelOf, type SkillRequest } from "@floorforge/contracts";
import type { GoalStore } from "@floorforge/store";

export async function skillOrder({ kind, text, task, origin, provider, model }: SkillRequest, goal: GoalStore) {
  return {
    kind,
    // Briefs take the goal from here.
    text: text === undefined || text === task.goal ? task.goal : `${task.goal}\n\n${text}`,
    task: await goal.artifacts.putJson(task),
    origin,
    model: modelOf({ provider, model }),
  };
}
