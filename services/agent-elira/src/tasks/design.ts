import {
  defineTask,
  essentialSections,
  notes,
  planInPaper,
  projectSections,
  READ_TOOLS,
  section,
} from "@floorforge/agent";
import {
  type Approach,
  bulleted,
  FeatureSize,
  isInherited,
  namesTest,
  outlineOf,
  Plan,
  ProposedPlan,
  planProblems,
  Retirement,
  type Rules,
  sameCriterion,
} from "@floorforge/contracts";
import { z } from "zod";

const AIMS: Record<Approach, string> = {
  minimal: "Minimal: the smallest change that meets every requirement. Reuse all that can be reused.",
  clean: "Clean: what a maintainer would want in two years. Draw the boundaries well, even if code must move first.",
  pragmatic: "Pragmatic: the best return on the change. Add structure where this feature needs it, and nowhere else.",
};

const ALONE =
  "The request is taken for small, so you are its only architect, and your design is built without the user's approval. " +
  "Make one floor. If it needs more than two, or a choice that is the user's, say `large`, and it is planned again.";

const Submission = ProposedPlan.omit({ skeletonTest: true }).extend({
  title: z.string().trim().min(1).describe("What the change does and how, in one short imperative line."),
  components: z.string().describe("Markdown: each file to add or change, what it is for, and its interface."),
  dataFlow: z.string().describe("From the entry point to the effect, failures included."),
  decisions: z.array(z.string()).default([]).describe("Each design decision with its reason, unnumbered."),
  tradeoffs: z.string().describe("For the user who chooses: its size, what it gains and what it costs."),
  size: FeatureSize.default("small").describe("Read only when you are the only architect."),
  retires: z.array(Retirement).default([]).describe("Earlier checks and tests that the requirements contradict."),
});

export const design = defineTask({
  name: "elira.design",
  prompts: [new URL("./design.md", import.meta.url)],
  turnLimit: 25,
  tools: () => READ_TOOLS,
  start: ({ start }) => start,
  continues: ({ earlier }) => earlier?.transcript,
  async brief(context) {
    const { start, premises, essentials, approach, alone, feedback, earlier } = context.stage.input;
    const shared = await Promise.all([
      notes(context, premises),
      projectSections(context, start),
      essentialSections(context, start.commit, essentials),
      // A conversation that goes on holds the blueprint already; a new one must be shown it.
      notes(context, earlier ? [{ title: "Your blueprint so far", artifact: earlier.note }] : []),
    ]);
    const again = earlier ? [section("What to do", "Revise your blueprint, and submit the whole of it again.")] : [];
    return {
      shared: shared.flat(),
      own: [
        section("Your aim", alone ? `${AIMS[approach]} ${ALONE}` : AIMS[approach]),
        ...(await notes(context, feedback)),
        ...again,
      ],
    };
  },
  submission: Submission,
  async accept(submitted, bench) {
    const { goal, stage } = bench.context;
    const { title, tradeoffs, retires, howToRun } = submitted;
    const plan = Plan.parse(submitted);
    const rules = await bench.rules();
    const blueprint = {
      ...{ approach: stage.input.approach, title, tradeoffs, retires, howToRun },
      plan: await goal.artifacts.putJson(plan),
      floors: outlineOf(plan),
      note: await goal.artifacts.put(describeBlueprint(submitted, plan)),
    };
    const unknown = retires
      .filter(({ name }) => !canRetire(rules, name))
      .map(({ name }) => `retires: no inherited check and no passing test is called "${name}".`);
    return { blueprint, size: submitted.size, problems: [...planProblems(plan), ...unknown] };
  },
});

const canRetire = ({ checks, baseline }: Rules, name: string) =>
  checks.some(({ floor, criterion }) => isInherited(floor) && sameCriterion(criterion, name)) ||
  baseline?.passed.some((test) => namesTest(name, test));

function describeBlueprint(
  { title, components, dataFlow, decisions, tradeoffs }: z.infer<typeof Submission>,
  plan: Plan,
) {
  const parts = {
    Components: components,
    "Data flow": dataFlow,
    Decisions: bulleted(decisions.map((text, index) => `**D${index + 1}** ${text}`)),
    "Trade-offs": tradeoffs,
    "Build order": planInPaper(plan),
  };
  const sections = Object.entries(parts).flatMap(([heading, text]) => (text ? `### ${heading}\n\n${text}` : []));
  return [title, ...sections].join("\n\n");
}
