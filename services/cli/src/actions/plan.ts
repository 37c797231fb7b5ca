import { preparePlan } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";

type PlanOptions = FollowOptions & {
  file?: string;
  attach?: string[];
  out?: string;
  budget?: number;
  thorough?: boolean;
};

export default async function plan(words: string[], options: PlanOptions): Promise<ExitStatus> {
  const text = await goalText(words, options.file);
  return (await runGoal(await preparePlan(ASKER, { ...options, text }), options)).status;
}
