import type { CheckReport } from "@floorforge/contracts";
import { diffSections, reportSection, ruleChangeSections } from "../briefs/changes.ts";
import { floorBrief, projectSections } from "../briefs/floor.ts";
import { section } from "../briefs/sections.ts";
import { type AgentTask, defineTask } from "../task.ts";
import { READ_TOOLS } from "../tools/read.ts";
import { runWithoutChanges } from "../tools/run.ts";
import { acceptVerdict, VerdictWithCause } from "./verdict.ts";

const REPEAT =
  "You have reviewed this floor before. Judge only the earlier issues, in the history above, and the new diff.";

/** Gate 2 and the approval see the same evidence, and ask different questions of it. */
export function reviewTask(name: "vex.gate2" | "elira.approve", prompt: URL): AgentTask {
  return defineTask({
    name,
    prompts: [prompt, new URL("../prompts/reviewing.md", import.meta.url)],
    turnLimit: 20,
    tools: () => [...READ_TOOLS, runWithoutChanges],
    start: ({ candidate }) => candidate,
    brief(context) {
      const { floor, input } = context.stage;
      const { base, candidate, reviewedBefore, report } = input;
      return floorBrief(
        context,
        projectSections(context, candidate),
        context.goal.artifacts.json<CheckReport>(report).then(reportSection),
        ruleChangeSections(context, floor, base, candidate),
        reviewedBefore ? section("This is a repeat review", REPEAT) : [],
        diffSections(
          context,
          reviewedBefore ? "the diff since your last review" : "the floor's diff",
          reviewedBefore ?? base,
          candidate,
        ),
      );
    },
    submission: VerdictWithCause,
    accept: (verdict, { context }) => acceptVerdict(verdict, context.goal.artifacts),
  });
}
