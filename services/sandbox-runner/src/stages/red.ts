import type { CheckReport } from "@floorforge/contracts";
import { keepFinding, scanProblems } from "../checking/findings.ts";
import { runChecks } from "../checking/run-checks.ts";
import { sandboxStage } from "./handler.ts";

const VACUOUS = "No check fails on the floor's base, before any work, so the checks cannot show that the work is done.";

/** Runs a floor's new checks before there is anything to pass them. */
export const red = sandboxStage("sandbox.red", async (context, yard) => {
  const { floor, input } = context.stage;
  const all = await context.goal.artifacts.rules(input.tests);
  // Smoke may rightly fail here: the tests refer to code that is not written yet.
  const rules = {
    ...all,
    recipe: { ...all.recipe, smoke: "" },
    checks: all.checks.filter((check) => check.floor === floor),
  };
  const [ran, scanned] = await Promise.all([
    runChecks(yard, input.tests.commit, rules),
    scanProblems(yard.repo, input.base.commit, input.tests.commit, []),
  ]);
  const report: CheckReport = { ...ran, problems: [...ran.problems, ...scanned] };
  const failing = report.checks.filter(({ status }) => status === "failed").length;
  const vacuous = input.mustFail && failing === 0;
  const summary =
    report.problems[0]?.summary ??
    (vacuous ? VACUOUS : `${failing} of ${report.checks.length} checks fail before any work`);
  const sound = report.problems.length === 0 && !vacuous;
  return { ...(await keepFinding(context, report, summary)), sound, tests: { ...input.tests, commit: report.commit } };
});
