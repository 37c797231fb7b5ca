import {
  asData,
  type Bench,
  defineTask,
  filesSection,
  notes,
  READ_TOOLS,
  runWithoutChanges,
  section,
  setCommands,
} from "@floorforge/agent";
import { BASELINE_FLOOR, type FeatureOrder, type Rules, suiteCheck } from "@floorforge/contracts";
import { z } from "zod";
import { type Commands, usualCommands } from "../survey/usual-commands.ts";

type Context = Bench<"alba.survey">["context"];

const fixedOf = ({ order }: Context) => (order as FeatureOrder).fixed;

/** The commands as they stand: the user's, then those of the last try, then the usual ones. */
async function proposed(context: Context, { recipe, checks }: Rules): Promise<Commands> {
  const { start, failures } = context.stage.input;
  const usual = await usualCommands(context.repo, start.commit);
  const fixed = fixedOf(context);
  const { setup, setupInputs } = fixed.setup || failures.length > 0 || recipe.setup ? recipe : usual;
  const known = checks.find(({ floor }) => floor === BASELINE_FLOOR)?.command;
  return { setup, setupInputs, test: known ?? (fixed.test ? "" : usual.test) };
}

export const survey = defineTask({
  name: "alba.survey",
  prompts: [new URL("./survey.md", import.meta.url)],
  turnLimit: 20,
  tools: () => [...READ_TOOLS, setCommands, runWithoutChanges],
  // The proposed setup is in force from the start, so that `run` has the dependencies and `set_commands` amends it.
  async start({ start }, context) {
    const { artifacts } = context.goal;
    const rules = await artifacts.rules(start);
    const { setup, setupInputs } = await proposed(context, rules);
    return { ...start, rules: await artifacts.putJson({ ...rules, recipe: { ...rules.recipe, setup, setupInputs } }) };
  },
  async brief(context) {
    const { start, premises, failures } = context.stage.input;
    const commands = await proposed(context, await context.goal.artifacts.rules(start));
    const fixed = Object.entries(fixedOf(context)).filter(([, isFixed]) => isFixed);
    return {
      shared: [...(await notes(context, premises)), await filesSection(context, start.commit)],
      own: [
        asData("the proposed commands", JSON.stringify(commands, null, 2)),
        ...fixed.map(([name]) => section("Fixed", `The ${name} command is the user's, and stays as it is.`)),
        ...(await notes(context, failures)),
      ],
    };
  },
  submission: z.object({
    setup: z.string().nullable().default(null).describe("Null keeps the proposal, or what you set. Empty for none."),
    setupInputs: z.array(z.string()).nullable().default(null).describe("Null keeps the proposal, or what you set."),
    test: z.string().nullable().default(null).describe("Null keeps the proposal. Empty only if there are no tests."),
  }),
  async accept(submitted, bench) {
    const { context } = bench;
    const { start, failures } = context.stage.input;
    const fixed = fixedOf(context);
    const rules = await context.goal.artifacts.rules(start);
    const { recipe } = fixed.setup ? rules : await bench.rules();
    const proposal = await proposed(context, rules);
    const setup = fixed.setup ? recipe.setup : (submitted.setup ?? recipe.setup);
    const setupInputs = fixed.setup ? recipe.setupInputs : (submitted.setupInputs ?? recipe.setupInputs);
    // Only the user may decide to go on without tests that would not run.
    const keepsTest = fixed.test || submitted.test === null || (failures.length > 0 && !submitted.test.trim());
    const others = rules.checks.filter(({ floor }) => floor !== BASELINE_FLOOR);
    const checks = [...others, ...suiteCheck(keepsTest ? proposal.test : submitted.test)];
    await bench.setRules({ ...rules, recipe: { ...recipe, setup, setupInputs }, checks });
    return { surveyed: { ...bench.snapshot, commit: start.commit } };
  },
});
