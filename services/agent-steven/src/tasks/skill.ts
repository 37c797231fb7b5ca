import { asData, defineTask, runWithoutChanges, SKILL_PROMPT, section, skillTaskSections } from "@floorforge/agent";
import { bulleted, clipMiddle, oneLine, SkillDraft, SkillFields, SkillReport } from "@floorforge/contracts";
import { z } from "zod";

const SHOWN_FAILURES = 20;
const SHOWN_INPUT = 500;

const orUnchanged = (field: z.ZodType<string>) =>
  field.nullable().default(null).describe(`${field.description} Null leaves it as it is.`);

function traceSections({ traces }: SkillReport): string[] {
  const failures = traces.flatMap((trace, index) => (trace.passed ? [] : [{ example: index + 1, ...trace }]));
  const lines = failures
    .slice(0, SHOWN_FAILURES)
    .map(({ passed, durationMs, ...trace }) =>
      JSON.stringify({ ...trace, input: clipMiddle(trace.input, SHOWN_INPUT) }),
    );
  return [asData(`traces: ${failures.length} of ${traces.length} examples failed`, lines.join("\n"))];
}

export const skill = defineTask({
  name: "steven.skill",
  prompts: [new URL("./skill.md", import.meta.url), SKILL_PROMPT],
  turnLimit: 20,
  model: ({ model }) => model,
  tools: () => [runWithoutChanges],
  async brief(context) {
    const { task, failed, history } = context.stage.input;
    const { name, description, instructions, script } = await context.goal.artifacts.json(failed.draft, SkillDraft);
    return {
      shared: await skillTaskSections(context, task),
      own: [
        section(`The description of ${name}`, description),
        section("Its instructions", instructions),
        section("Its script", script),
        ...traceSections(await context.goal.artifacts.json(failed.report, SkillReport)),
        section("The history", bulleted(history)),
      ],
    };
  },
  submission: z.object({
    summary: z.string().describe("The cause, and what you changed."),
    script: orUnchanged(SkillFields.shape.script),
    description: orUnchanged(SkillFields.shape.description),
    instructions: orUnchanged(SkillFields.shape.instructions),
  }),
  async accept({ summary, script, description, instructions }, { context }) {
    const { artifacts } = context.goal;
    const earlier = await artifacts.json(context.stage.input.failed.draft, SkillDraft);
    const draft: SkillDraft = {
      name: earlier.name,
      description: description ?? earlier.description,
      instructions: instructions ?? earlier.instructions,
      script: script ?? earlier.script,
    };
    return { draft: await artifacts.putJson(draft), summary: oneLine(summary, 1000) };
  },
});
