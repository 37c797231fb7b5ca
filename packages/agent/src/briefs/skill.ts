import { type ArtifactId, SkillTask } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { section } from "./sections.ts";

export const SKILL_PROMPT = new URL("../prompts/skill.md", import.meta.url);

/** The task, less its goal, with which every brief starts. */
export async function skillTaskSections({ goal }: Pick<StageContext, "goal">, id: ArtifactId): Promise<string[]> {
  const task = await goal.artifacts.json(id, SkillTask);
  const listed = (title: string, items: string[]) =>
    items.length > 0 ? [section(title, items.map((item) => JSON.stringify(item)).join("\n"))] : [];
  return [
    ...listed("The example inputs, as JSON strings", task.example_inputs),
    section("The assertion", task.expected_assert),
    section("The time limit of each run", `${task.timeout_seconds} s`),
    ...listed("The tools of the agent that will use the skill", task.available_tools),
    ...listed("The skills that it already has", task.available_skills),
  ];
}
