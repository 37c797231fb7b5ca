import type { Environment, SkillReport, SkillTask } from "@floorforge/contracts";
import { openSandbox } from "@floorforge/sandbox";
import { testSkill } from "./test-skill.ts";

type Rerun = { env: Environment; cacheDir: string; task: SkillTask; script: Buffer };

/** Tests a skill as its stage would, with no Redis and no goal. */
export async function rerunSkill({ env, cacheDir, task, script }: Rerun): Promise<SkillReport> {
  const sandbox = await openSandbox(env, { cacheDir });
  try {
    return await testSkill({ sandbox, task, signal: new AbortController().signal }, script);
  } finally {
    await sandbox.close();
  }
}
