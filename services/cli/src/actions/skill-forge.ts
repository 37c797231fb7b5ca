import { ModelChoice, parseInput, Recording, SkillTask } from "@floorforge/contracts";
import { parseJson } from "@floorforge/contracts/user-files";
import { readJson } from "@floorforge/delivery";
import { prepareSkill } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";

type ForgeOptions = FollowOptions & {
  task: string;
  provider?: string;
  model?: string;
  out?: string;
  budget?: number;
  record?: string;
  replay?: string;
};

const readTask = async (given: string): Promise<SkillTask> =>
  /^\s*[{[]/.test(given) && !/\.json$/i.test(given)
    ? parseJson(given.trim(), SkillTask, "--task is not a skill task")
    : readJson(given, SkillTask, "a skill task");

export default async function forge(options: ForgeOptions): Promise<ExitStatus> {
  const task = await readTask(options.task);
  const choice = parseInput(ModelChoice, options, "Wrong option");
  const replay = options.replay === undefined ? undefined : await readJson(options.replay, Recording, "a recording");
  return (await runGoal(await prepareSkill(ASKER, { ...options, task, choice, replay }), options)).status;
}
