import { defineTask, runWithoutChanges, SKILL_PROMPT, skillTaskSections } from "@floorforge/agent";
import { InputError, type SkillDraft, SkillFields, SkillTask, skillNameOf } from "@floorforge/contracts";
import { z } from "zod";

export const skill = defineTask({
  name: "david.skill",
  prompts: [new URL("./skill.md", import.meta.url), SKILL_PROMPT],
  turnLimit: 20,
  model: ({ model }) => model,
  tools: () => [runWithoutChanges],
  brief: async (context) => ({ shared: [], own: await skillTaskSections(context, context.stage.input.task) }),
  submission: z.object({
    name: z.string().describe("Lowercase letters, digits and hyphens; at most 64."),
    ...SkillFields.shape,
  }),
  async accept(submission, { context, refusals }) {
    const { artifacts } = context.goal;
    const taken = (await artifacts.json(context.stage.input.task, SkillTask)).available_skills.map(skillNameOf);
    const wanted = skillNameOf(submission.name);
    if (taken.includes(wanted) && refusals.length === 0) {
      throw new InputError(`The agent already has a skill named ${wanted}. Name yours for what sets it apart.`);
    }
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = skillNameOf(`${wanted.slice(0, 56)}-${number}`);
    const draft: SkillDraft = { ...submission, name };
    return { draft: await artifacts.putJson(draft), summary: `Wrote the skill ${name}` };
  },
});
