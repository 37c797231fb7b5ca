import { z } from "zod";
import { essentialSections } from "../briefs/essentials.ts";
import { floorBrief, projectSections, testFileSections } from "../briefs/floor.ts";
import { section } from "../briefs/sections.ts";
import { type AgentTask, defineTask } from "../task.ts";
import { EDIT_TOOLS } from "../tools/read.ts";
import { setCommands } from "../tools/recipe.ts";
import { run } from "../tools/run.ts";

export const BUILDER_TOOLS = [...EDIT_TOOLS, run, setCommands];

const Submission = z.object({
  summary: z.string().describe("What you changed, what you ran, and what still fails, if anything."),
  dispute: z
    .string()
    .nullable()
    .default(null)
    .describe("Null, unless a check is wrong: then which one, and the evidence."),
});

/** David, Steven and Rescue differ in their prompts and in where the workflow starts them. */
export function builderTask(name: "david.build" | "steven.fix" | "rescue.rebuild", prompt: URL): AgentTask {
  return defineTask({
    name,
    prompts: [prompt, new URL("../prompts/building.md", import.meta.url)],
    turnLimit: 80,
    tools: () => BUILDER_TOOLS,
    start: ({ start }) => start,
    brief(context) {
      const { base, start, mayDispute, essentials } = context.stage.input;
      const disputes = mayDispute ? [] : [section("Disputes", "This floor has used its disputes. The checks stand.")];
      return floorBrief(
        context,
        projectSections(context, start),
        essentialSections(context, start.commit, essentials),
        testFileSections(context, base, start),
        disputes,
      );
    },
    submission: Submission,
    async accept({ summary, dispute }, { context, snapshot }) {
      const { artifacts } = context.goal;
      const claim = dispute?.trim();
      return {
        candidate: snapshot,
        note: await artifacts.put(summary),
        dispute: claim ? await artifacts.put(claim) : null,
      };
    },
  });
}
