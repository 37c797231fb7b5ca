import { diffSections, reportSection, ruleChangeSections } from "../briefs/changes.ts";
import { floorBrief, plannedFloors, projectSections } from "../briefs/floor.ts";
import { section } from "../briefs/sections.ts";
import { type AgentTask, defineTask } from "../task.ts";
import { READ_TOOLS } from "../tools/read.ts";
import { runWithoutChanges } from "../tools/run.ts";
import { acceptVerdict, VerdictWithCause } from "./verdict.ts";

const REPEAT =
  "You have reviewed this floor before. Judge only the earlier issues, in the history above, and the new diff.";

/** Gate 2 and the approval ask different questions of the same evidence. Only gate 2 reads Vex's tests. */
export function reviewTask(name: "vex.gate2" | "elira.approve", prompt: URL): AgentTask {
  return defineTask({
    name,
    prompts: [prompt, new URL("../prompts/reviewing.md", import.meta.url)],
    turnLimit: 20,
    tools: () => [...READ_TOOLS, runWithoutChanges],
    start: ({ candidate }) => candidate,
    async brief(context) {
      const { floor, input } = context.stage;
      const { base, candidate, reviewedBefore, report } = input;
      const { artifacts } = context.goal;
      const [{ locked, baseline }, checked, floors] = await Promise.all([
        artifacts.rules(candidate),
        artifacts.report(report),
        plannedFloors(context),
      ]);
      const brief = await floorBrief(
        context,
        projectSections(context, candidate),
        reportSection(checked, floors, baseline),
        ruleChangeSections(context, floor, base, candidate),
        reviewedBefore ? section("This is a repeat review", REPEAT) : [],
        diffSections(
          context,
          reviewedBefore ? "the diff since your last review" : "the floor's diff",
          reviewedBefore ?? base,
          candidate,
          { audited: name === "elira.approve" ? locked : [] },
        ),
      );
      return { ...brief, screenshots: checked.screenshots };
    },
    submission: VerdictWithCause,
    accept: (verdict, { context }) => acceptVerdict(verdict, context.goal.artifacts),
  });
}
