import type { CheckReport } from "@floorforge/contracts";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { keepFinding, scanProblems } from "../checking/findings.ts";
import { runChecks } from "../checking/run-checks.ts";
import { packageProblem } from "../surroundings.ts";
import { sandboxStage } from "./handler.ts";

/** The skeleton becomes the first commit once setup works and its test shows up in a JUnit report. */
export const skeleton = sandboxStage("sandbox.skeleton", async (context, yard) => {
  const { goal, repo, stage } = context;
  const { commit, rules: rulesId } = stage.input.skeleton;
  const [{ skeletonTest }, rules] = await Promise.all([
    goal.artifacts.plan(stage.input.plan),
    goal.artifacts.rules(stage.input.skeleton),
  ]);
  const problem = await packageProblem(yard, rules);
  if (problem) return { works: false, summary: problem, note: await goal.artifacts.put(problem) };
  const checks = skeletonTest?.trim()
    ? [{ floor: "skeleton", criterion: "The skeleton's test passes", command: skeletonTest, tests: [] }]
    : [];
  const ran = await runChecks(yard, commit, { ...rules, recipe: { ...rules.recipe, smoke: "" }, checks, locked: [] });
  const report: CheckReport = {
    ...ran,
    problems: [...ran.problems, ...(await scanProblems(repo, EMPTY_COMMIT, commit, []))],
  };
  const [test] = report.checks;
  if (test?.status === "passed" && test.reported.length === 0) {
    report.problems.push({
      summary: "The skeleton's test command wrote no JUnit report with a test to $FORGE_REPORT.",
      detail: test.output,
    });
  }
  if (report.problems.length > 0 || test?.status === "failed") {
    const { summary, note } = await keepFinding(context, report);
    return { works: false, summary, note };
  }
  const hasFiles = (await repo.list(report.commit)).length > 0;
  const first = hasFiles
    ? await repo.commit(report.commit, [], { parents: [], message: "Lay the skeleton\n", date: new Date() })
    : EMPTY_COMMIT;
  return { works: true, trunk: { commit: first, rules: rulesId } };
});
