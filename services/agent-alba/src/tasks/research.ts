import { defineTask, floorBrief } from "@floorforge/agent";
import { z } from "zod";

export const research = defineTask({
  name: "alba.research",
  prompts: [new URL("./research.md", import.meta.url)],
  turnLimit: 15,
  tools: () => [],
  brief: (context) => floorBrief(context),
  submission: z.object({
    findings: z.string().trim().min(1).describe("Markdown, for the floor's builder and tester."),
  }),
  accept: async ({ findings }, { context }) => ({ note: await context.goal.artifacts.put(findings) }),
});
