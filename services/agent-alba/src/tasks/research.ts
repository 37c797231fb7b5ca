import {
  defineTask,
  floorBrief,
  memorySections,
  plannedFloor,
  section,
  sourceSections,
  WEB_TOOLS,
  webSections,
} from "@floorforge/agent";
import { bulleted, oneLine, repositoryOf } from "@floorforge/contracts";
import { z } from "zod";
import { blindBrief } from "../research/blind-brief.ts";
import { Risk, riskSections } from "../research/risks.ts";

export const research = defineTask({
  name: "alba.research",
  prompts: [new URL("./research.md", import.meta.url)],
  turnLimit: 15,
  tools: () => WEB_TOOLS,
  async brief(context) {
    const floor = await plannedFloor(context);
    if (repositoryOf(context.order)) return blindBrief(context, floor);
    const { title, description, research } = floor;
    const questions = research.length > 0 ? section("The plan's questions, which come first", bulleted(research)) : [];
    return floorBrief(context, questions, memorySections(context, `${title} ${description}`), webSections(context));
  },
  submission: z.object({
    findings: z.string().trim().min(1).describe("Markdown, for the floor's builder and tester."),
    libraries: z.array(z.string()).default([]).describe("The packages that your approach uses, by name."),
    risks: z.array(Risk).default([]).describe("At least one each for security, reliability, cost and maintenance."),
  }),
  accept: async ({ findings, libraries, risks }, bench) => {
    const parts = [findings, ...riskSections(risks), ...sourceSections(findings, bench)];
    const note = await bench.context.goal.artifacts.put(parts.join("\n\n"));
    return { note, approach: { summary: oneLine(findings, 400), libraries } };
  },
});
