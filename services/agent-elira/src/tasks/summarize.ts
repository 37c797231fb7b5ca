import { defineTask, diffSections, notes, READ_TOOLS } from "@floorforge/agent";
import { oneLine } from "@floorforge/contracts";
import { z } from "zod";

const TITLE_LENGTH = 100;

export const summarize = defineTask({
  name: "elira.summarize",
  prompts: [new URL("./summarize.md", import.meta.url)],
  turnLimit: 6,
  tools: () => READ_TOOLS,
  start: ({ start }) => start,
  async brief(context) {
    const { base, start, premises } = context.stage.input;
    return {
      shared: await notes(context, premises),
      own: await diffSections(context, "the feature's diff", base, start),
    };
  },
  submission: z.object({
    built: z.string().describe("What now works, with an example of its use."),
    decided: z.string().describe("The decisions that shaped it. Mark each assumption as one."),
    changed: z.string().describe("The files that changed and why; any test that was amended or retired."),
    left: z.string().describe("What is blocked, unproven, skipped or already failing, and what to do next."),
    pullRequestTitle: z.string().trim().min(1).describe("One imperative line, in the repository's style."),
    pullRequestBody: z.string().describe("Markdown."),
  }),
  async accept({ built, decided, changed, left, pullRequestTitle, pullRequestBody }, { context }) {
    const { artifacts } = context.goal;
    const parts = Object.entries({ Built: built, Decided: decided, Changed: changed, Left: left });
    return {
      note: await artifacts.put(parts.map(([heading, text]) => `### ${heading}\n\n${text}`).join("\n\n")),
      pullRequest: await artifacts.put(`# ${oneLine(pullRequestTitle, TITLE_LENGTH)}\n\n${pullRequestBody.trim()}\n`),
    };
  },
});
