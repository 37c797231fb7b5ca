import { type CheckReport, clipMiddle } from "@floorforge/contracts";
import { failuresOf, keepFinding, scanProblems } from "../checking/findings.ts";
import { runChecks } from "../checking/run-checks.ts";
import { sandboxStage } from "./handler.ts";

const VACUOUS = "No check fails on the floor's base, before any work, so the checks cannot show that the work is done.";

const SHOWN_OUTPUT = 1200;

/** Failing is what these checks should do, so the builder needs only a glimpse of how. */
function glimpse(report: CheckReport): string[] {
  const passing = report.checks.filter(({ status }) => status === "passed");
  const outputs = new Map(failuresOf(report).map(({ command, output }) => [command, output]));
  return [
    ...passing.map(({ criterion }) => `Passes already: ${criterion}`),
    ...[...outputs].map(([command, output]) => `$ ${command}\n${clipMiddle(output, SHOWN_OUTPUT)}`),
  ];
}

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
  const finding = await keepFinding(context, report, summary, sound ? glimpse(report) : undefined);
  return { ...finding, sound, tests: { ...input.tests, commit: report.commit } };
});
