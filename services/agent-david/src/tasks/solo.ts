import { BUILDER_TOOLS, defineTask, filesSection } from "@floorforge/agent";
import { z } from "zod";

export const solo = defineTask({
  name: "david.solo",
  prompts: [new URL("./solo.md", import.meta.url)],
  alone: true,
  // As many as a floor's five iterations have between them.
  turnLimit: 400,
  tools: () => BUILDER_TOOLS,
  start: ({ start }) => start,
  async brief(context) {
    const { start } = context.stage.input;
    return { shared: [], own: start ? [await filesSection(context, start.commit)] : [] };
  },
  submission: z.object({
    summary: z.string().describe("What you built, what you ran, and what still fails, if anything."),
    met: z.boolean().describe("True only if the whole goal is met."),
  }),
  accept: async ({ summary, met }, { snapshot }) => ({ candidate: snapshot, claimsMet: met, summary }),
});
