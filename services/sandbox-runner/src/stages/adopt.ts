import { isDeepStrictEqual } from "node:util";
import {
  BASELINE_FLOOR,
  isInherited,
  namesTest,
  type Plan,
  type Recipe,
  type Retirement,
  type Rules,
  sameCriterion,
} from "@floorforge/contracts";
import { runSteps } from "../checking/run-checks.ts";
import { packageProblem } from "../surroundings.ts";
import { sandboxStage } from "./handler.ts";

/** Readies the trunk's rules for an approved blueprint. Its commands replace the baseline's only if they work. */
export const adopt = sandboxStage("sandbox.adopt", async ({ goal, stage }, yard) => {
  const { trunk, plan, retired } = stage.input;
  const rules = retire(await goal.artifacts.rules(trunk), retired);
  const recipe = recipeFor(rules.recipe, await goal.artifacts.plan(plan));
  const unfit = await packageProblem(yard, { ...rules, recipe });
  if (unfit) return { trunk, notes: [], unfit };
  const [problem] = isDeepStrictEqual(recipe, rules.recipe)
    ? []
    : (await runSteps(yard, trunk.commit, { ...rules, recipe, checks: [] }, { withLockFiles: false })).report.problems;
  const title = "The blueprint's commands fail before any work, so the baseline's stay until a builder changes them";
  // No builder can ask for packages, so they stay even when the commands do not.
  const kept = problem ? { ...rules.recipe, packages: recipe.packages } : recipe;
  return {
    trunk: { ...trunk, rules: await goal.artifacts.putJson({ ...rules, recipe: kept }) },
    notes: problem ? [{ title, text: `${problem.summary}\n${problem.detail}`, untrusted: true }] : [],
  };
});

/** The setup that the baseline's tests ran on stays; a blueprint adds what is missing. */
function recipeFor(known: Recipe, plan: Plan): Recipe {
  const { setup, setupInputs } = known.setup.trim() || !plan.setup.trim() ? known : plan;
  const packages = plan.packages?.length
    ? { packages: [...new Set([...(known.packages ?? []), ...plan.packages])] }
    : {};
  const prepare = !known.prepare && plan.prepare ? { prepare: plan.prepare } : {};
  const tools = plan.tools?.length ? { tools: [...new Set([...(known.tools ?? []), ...plan.tools])] } : {};
  return { ...known, setup, setupInputs, smoke: plan.smoke.trim() || known.smoke, ...packages, ...prepare, ...tools };
}

function retire(rules: Rules, retired: Retirement[]): Rules {
  if (retired.length === 0 || !rules.baseline) return rules;
  const gone = rules.checks.filter(
    ({ floor, criterion }) => isInherited(floor) && retired.some(({ name }) => sameCriterion(name, criterion)),
  );
  const names = [...retired.map(({ name }) => name), ...gone.flatMap(({ tests }) => tests)];
  const passed = rules.baseline.passed.filter((test) => !names.some((name) => namesTest(name, test)));
  // With its last name gone, the suite would be taken for one that reports none.
  const emptied = passed.length === 0 && rules.baseline.passed.length > 0;
  const checks = rules.checks.filter((check) => !gone.includes(check) && !(emptied && check.floor === BASELINE_FLOOR));
  return { ...rules, checks, baseline: { ...rules.baseline, passed }, retired };
}
