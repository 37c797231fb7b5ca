import { type PlanFile, Recording } from "@floorforge/contracts";
import { readJson } from "@floorforge/delivery";
import { prepareBuild } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";
import { readPlan } from "../input/plan-file.ts";
import { type ReviewOptions, reviewingFor } from "../input/reviewers.ts";

export type BuildOptions = FollowOptions &
  ReviewOptions & {
    file?: string;
    attach?: string[];
    plan?: string;
    out?: string;
    budget?: number;
    thorough?: boolean;
    reviewPlan?: boolean;
    refinePlan?: boolean;
    record?: string;
    replay?: string;
  };

/** A plan that was written by hand may not repeat its goal. */
const goalOf = (plan: PlanFile) => plan.goal || plan.summary || plan.floors.map(({ title }) => title).join("; ");

export default async function build(words: string[], options: BuildOptions): Promise<ExitStatus> {
  const plan = options.plan === undefined ? undefined : await readPlan(options.plan);
  const replay = options.replay === undefined ? undefined : await readJson(options.replay, Recording, "a recording");
  const text = await goalText(words, options.file, plan ? goalOf(plan) : replay?.goal);
  const refinePlan = options.refinePlan ? () => reviewingFor(process.cwd(), "elira", options) : undefined;
  return (await runGoal(await prepareBuild(ASKER, { ...options, text, plan, replay, refinePlan }), options)).status;
}
