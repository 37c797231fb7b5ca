import { hash } from "node:crypto";
import { SkillDraft, SkillOrder, type SkillProvenance, SkillReport, SkillTask, testOf } from "@floorforge/contracts";
import type { SigningKey } from "@floorforge/receipts";
import type { StageContext, StageHandler } from "@floorforge/service";
import { sealSkill } from "@floorforge/skills";
import { modelsOf } from "./predicate.ts";

type Context = StageContext<"notary.skill">;

/** Over what opened each writer's conversation: the system prompt, the tools and the brief. */
async function promptHashOf({ goal, stage }: Context): Promise<string> {
  const transcripts = await Promise.all(stage.input.transcripts.map((id) => goal.artifacts.transcript(id)));
  const prompts = transcripts.map(({ entries: [opening] }) =>
    opening?.type === "opened" ? [opening.system, opening.tools, opening.messages] : [],
  );
  return hash("sha256", JSON.stringify(prompts));
}

async function provenanceOf(context: Context, { name, description }: SkillDraft): Promise<SkillProvenance> {
  const { goal, stage } = context;
  const { task, origin, replay } = SkillOrder.parse(context.order);
  const report = await goal.artifacts.json(stage.input.trial.report, SkillReport);
  return {
    version: 1,
    id: `${name}-${goal.id}`,
    name,
    description,
    goalId: goal.id,
    forgedAt: new Date().toISOString(),
    origin,
    models: await modelsOf(goal),
    replayed: replay !== undefined,
    promptHash: await promptHashOf(context),
    iterations: stage.input.iterations,
    task: await goal.artifacts.json(task, SkillTask),
    test: testOf(report),
    ...report,
  };
}

/** Puts a skill in the library: signed if it passed every example, and otherwise for inspection. */
export const skillHandler = (key: SigningKey): StageHandler<"notary.skill"> => ({
  task: "notary.skill",
  async handle(context) {
    const { skills, signers } = context.runtime.store;
    const draft = await context.goal.artifacts.json(context.stage.input.trial.draft, SkillDraft);
    const provenance = await provenanceOf(context, draft);
    const { files, signed } = sealSkill(draft, provenance, key);
    // Redis may have been replaced since this service started.
    await signers.publish(key);
    await skills.add({ version: 1, provenance, files });
    const summary = `${provenance.id} is ${signed ? "signed" : "kept, unsigned"}`;
    return { finished: true, result: { skillId: provenance.id, signed, summary } };
  },
});
