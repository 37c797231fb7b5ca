import {
  defineTask,
  diffSections,
  floorBrief,
  projectSections,
  READ_TOOLS,
  runWithoutChanges,
} from "@floorforge/agent";
import { z } from "zod";

export const dispute = defineTask({
  name: "elira.dispute",
  prompts: [new URL("./dispute.md", import.meta.url)],
  turnLimit: 20,
  tools: () => [...READ_TOOLS, runWithoutChanges],
  start: ({ candidate }) => candidate,
  brief(context) {
    const { base, candidate } = context.stage.input;
    return floorBrief(
      context,
      projectSections(context, candidate),
      diffSections(context, "the floor's diff", base, candidate),
    );
  },
  submission: z.object({
    upheld: z.boolean().describe("True when the check is wrong and Vex must rewrite it."),
    ruling: z.string().default("").describe("Briefly: what the check must say instead, or what the code must do."),
  }),
  accept: async (ruling) => ruling,
});
