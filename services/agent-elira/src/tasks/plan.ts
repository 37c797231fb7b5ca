import { defineTask, describePlan, EDIT_TOOLS, notes, run, section, setCommands } from "@floorforge/agent";
import { NO_RULES, outlineOf, ProposedPlan, planProblems, policyOf, Recipe } from "@floorforge/contracts";

const THOROUGH = "The user has asked for a thorough build: make 3 to 7 floors. Each is researched, questions or not.";

export const plan = defineTask({
  name: "elira.plan",
  prompts: [new URL("./plan.md", import.meta.url)],
  turnLimit: 30,
  tools: () => [...EDIT_TOOLS, run, setCommands],
  start: ({ earlier }) => earlier?.draft.skeleton,
  continues: ({ earlier }) => earlier?.transcript,
  async brief(context) {
    const { feedback, earlier } = context.stage.input;
    const thorough = policyOf(context.order).breadth === "full" ? [section("A thorough goal", THOROUGH)] : [];
    if (!earlier) return { shared: thorough, own: await notes(context, feedback) };
    // A conversation that goes on holds the plan already; a new one must be shown it.
    const draft = await context.goal.artifacts.plan(earlier.draft.plan);
    const ask = section(
      "What to do",
      "Revise the plan, or the skeleton in your workspace, and submit the whole plan again.",
    );
    return {
      shared: [...thorough, section("The plan so far", describePlan(draft))],
      own: [...(await notes(context, feedback)), ask],
    };
  },
  submission: ProposedPlan,
  async accept(submitted, bench) {
    const { goal, repo } = bench.context;
    await bench.setRules({ ...NO_RULES, recipe: Recipe.parse(submitted) });
    const skeleton = bench.snapshot;
    const draft = {
      plan: await goal.artifacts.putJson(submitted),
      floors: outlineOf(submitted),
      howToRun: submitted.howToRun,
      skeleton,
    };
    const needsTrial =
      submitted.setup.trim() !== "" ||
      Boolean(submitted.packages?.length) ||
      (await repo.list(skeleton.commit)).length > 0;
    const { spentUsd } = await goal.ledger.spending();
    return { draft, problems: planProblems(submitted), needsTrial, spentUsd, modelSeconds: bench.modelSeconds };
  },
});
