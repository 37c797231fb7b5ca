import { defineTask, describePlan, filesSection, notes, READ_TOOLS, section } from "@floorforge/agent";
import { Assessment, Plan, Recipe } from "@floorforge/contracts";
import { z } from "zod";

const SUBJECTS = {
  plan: "An implementation plan.",
  doc: "A technical document.",
  floors:
    "A plan for a new project, in floors that agents will test and build one by one. The files are its skeleton; " +
    "no other code exists yet. A criterion is real, simulated (proven against a local fake) or manual.",
};

/** Models fill a list that should be empty with a word such as "None". */
const concrete = (items: string[]) =>
  items.map((item) => item.trim()).filter((item) => !/^(none|n\/a)?\.?$/i.test(item));

function describeFloors(json: string): string {
  const plan = Plan.parse(JSON.parse(json));
  return `${describePlan(plan)}\n\nIts commands: ${JSON.stringify(Recipe.parse(plan))}`;
}

export const critique = defineTask({
  name: "vex.critique",
  prompts: [new URL("./critique.md", import.meta.url)],
  turnLimit: 25,
  tools: () => READ_TOOLS,
  model: ({ reviewer }) => reviewer,
  givesUpAfter: ({ tries }) => tries,
  start: ({ commit }) => (commit ? { commit, rules: null } : undefined),
  continues: ({ transcript }) => transcript,
  async brief(context) {
    const { commit, subject, background, draft, transcript } = context.stage.input;
    const text = await context.goal.artifacts.text(draft);
    return {
      shared: [
        section("What you review", SUBJECTS[subject]),
        commit ? await filesSection(context, commit) : section("The repository", "There is none."),
        ...(await notes(context, background)),
      ],
      own: [
        section(transcript ? "The revised draft" : "The draft", subject === "floors" ? describeFloors(text) : text),
      ],
    };
  },
  submission: z.object({
    assessment: Assessment.nullable().default(null).describe("One sentence on each count."),
    critical: z.array(z.string()).describe("Each issue that must be mended; empty when there is none."),
    suggestions: z.array(z.string()).default([]),
  }),
  accept: async ({ assessment, critical, suggestions }) => ({
    assessment: assessment ?? undefined,
    critical: concrete(critical),
    suggestions: concrete(suggestions),
  }),
});
