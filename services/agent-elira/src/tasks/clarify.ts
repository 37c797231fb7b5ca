import { defineTask, essentialSections, notes, READ_TOOLS } from "@floorforge/agent";
import { bulleted } from "@floorforge/contracts";
import { z } from "zod";
import { Questions } from "./questions.ts";

export const clarify = defineTask({
  name: "elira.clarify",
  prompts: [new URL("./clarify.md", import.meta.url)],
  turnLimit: 12,
  tools: () => READ_TOOLS,
  start: ({ start }) => start,
  async brief(context) {
    const { start, premises, essentials } = context.stage.input;
    const shared = await Promise.all([notes(context, premises), essentialSections(context, start.commit, essentials)]);
    return { shared: shared.flat(), own: [] };
  },
  submission: z.object({
    requirements: z
      .array(z.string().trim().min(1))
      .min(1)
      .describe("What is already settled, one statement each, unnumbered."),
    questions: Questions.describe("Every ambiguity that only the user can settle; the weightiest first."),
  }),
  async accept({ requirements, questions }, { context }) {
    const numbered = requirements.map((text, index) => `**R${index + 1}** ${text}`);
    return { note: await context.goal.artifacts.put(bulleted(numbered)), questions };
  },
});
