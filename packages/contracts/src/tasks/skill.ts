import { z } from "zod";
import { ArtifactId } from "../artifacts.ts";

/** A draft, and the report of its test. */
export const SkillTrial = z.object({ draft: ArtifactId, report: ArtifactId });
export type SkillTrial = z.infer<typeof SkillTrial>;

const assignment = z.object({ task: ArtifactId, model: z.string().optional() });
const drafted = z.object({ draft: ArtifactId, summary: z.string() });

export const SKILL_TASKS = {
  "david.skill": { input: assignment, result: drafted },
  "steven.skill": {
    input: assignment.extend({
      failed: SkillTrial,
      /** One line for each iteration so far, so that no failed repair is tried twice. */
      history: z.array(z.string()),
    }),
    result: drafted,
  },
  "sandbox.skill": {
    input: z.object({ task: ArtifactId, draft: ArtifactId }),
    result: z.object({
      report: ArtifactId,
      passed: z.boolean(),
      summary: z.string(),
      /** Why the assertion itself cannot run. */
      brokenAssertion: z.string().optional(),
    }),
  },
  "notary.skill": {
    input: z.object({ trial: SkillTrial, iterations: z.int(), transcripts: z.array(ArtifactId) }),
    result: z.object({ skillId: z.string(), signed: z.boolean(), summary: z.string() }),
  },
};
