import { SkillDraft, SkillTask, testOf } from "@floorforge/contracts";
import { scriptOf } from "@floorforge/skills";
import { brokenAssertion } from "../skill/broken-assertion.ts";
import { testSkill } from "../skill/test-skill.ts";
import { sandboxStage } from "./handler.ts";

export const skill = sandboxStage("sandbox.skill", async ({ goal, stage, emit }, { sandbox, signal }) => {
  const task = await goal.artifacts.json(stage.input.task, SkillTask);
  const draft = await goal.artifacts.json(stage.input.draft, SkillDraft);
  const report = await testSkill({ sandbox, signal, task }, Buffer.from(scriptOf(draft)));
  for (const { code, message } of report.warnings) await emit({ type: "goal.notice", message, data: { code } });
  const { passed, examples, examplesPassed } = testOf(report);
  const summary = `${examplesPassed} of ${examples} examples passed`;
  return {
    report: await goal.artifacts.putJson(report),
    passed,
    summary,
    brokenAssertion: brokenAssertion(task, report),
  };
});
