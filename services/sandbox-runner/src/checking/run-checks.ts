import {
  BASELINE_FLOOR,
  type CheckReport,
  type CheckResult,
  clipMiddle,
  type FloorCheck,
  OWN_TESTS,
  type Rules,
} from "@floorforge/contracts";
import type { StepResult } from "@floorforge/sandbox";
import { matchTests, readReport } from "../judging/junit.ts";
import { setUp } from "../setup/set-up.ts";
import { runOnSite } from "../site.ts";
import type { Yard } from "../yard.ts";
import { keepScreenshots } from "./screenshots.ts";
import { judgeSuite, suiteOf } from "./suite.ts";

const KEPT_OUTPUT = 10_000;
const KEPT_NAMES = 100;

const outputOf = ({ output, limit }: StepResult) =>
  clipMiddle(output, KEPT_OUTPUT) + (limit ? `\n${limit.message}` : "");

const problemOf = (what: string, step: StepResult) => ({
  summary: step.limit
    ? `${what} was stopped. ${step.limit.message}`
    : `${what} failed with exit status ${step.exitCode}.`,
  detail: outputOf(step),
});

/** Runs smoke and the checks in one fresh sandbox that holds the commit and setup's output, and nothing else. */
export async function runChecks(yard: Yard, from: string, rules: Rules, options?: Options): Promise<CheckReport> {
  return (await runSteps(yard, from, rules, options)).report;
}

type Options = {
  /** Adds the lock files that setup writes to the commit. */
  withLockFiles?: boolean;
  /** For each check, in place of the sandbox's own limit. */
  timeoutMs?: number;
  /** One failure tells enough, so the checks after it are not run, and count as failed. */
  untilFailure?: boolean;
  /** The code that the tests need is not written yet, so `prepare` may rightly fail. */
  unfinished?: boolean;
  /** The checks whose screenshots the report keeps. */
  pictured?(check: FloorCheck): boolean;
};

/** The same, with what the report was made from. */
export async function runSteps(
  yard: Yard,
  from: string,
  rules: Rules,
  { withLockFiles = true, timeoutMs, untilFailure, unfinished, pictured = () => false }: Options = {},
) {
  const { sandbox } = yard;
  const { recipe, checks, locked, surroundings } = rules;
  const [setup, { backend, image }] = await Promise.all([setUp(yard, from, rules), sandbox.facts()]);
  const commit = withLockFiles ? setup.commit : from;
  const smoke = recipe.smoke.trim() ? [recipe.smoke] : [];
  const commands = [...new Set([...smoke, ...checks.map(({ command }) => command)])];
  const suite = suiteOf(rules)?.command;
  const { steps, unprepared } =
    setup.failure || (commands.length === 0 && !recipe.prepare)
      ? { steps: [], unprepared: undefined }
      : await runOnSite(yard, commit, rules, {
          layer: setup.layer,
          steps: commands.map((command) => ({
            command,
            long: command === suite,
            screenshots: checks.some((check) => check.command === command && pictured(check)),
            ...(command !== recipe.smoke && { timeoutMs }),
          })),
          protect: locked,
          untilFailure,
        });
  const stepOf = (command: string) => {
    const step = steps[commands.indexOf(command)];
    if (!step) throw new Error(`The sandbox gave no result for: ${command}`);
    return step;
  };
  const report: CheckReport = {
    commit,
    sandbox: { backend, image: surroundings?.image ?? image },
    problems: [],
    checks: [],
  };
  if (setup.failure) {
    report.problems.push(problemOf("setup", setup.failure));
  } else {
    const broken = smoke.map(stepOf).filter(({ exitCode }) => exitCode !== 0);
    report.problems = broken.map((step) => problemOf("smoke", step));
    if (unprepared && !unfinished) report.problems.unshift(problemOf("prepare", unprepared));
    report.checks = checks.map((check) => judge(check, stepOf(check.command), rules));
    const screenshots = await keepScreenshots(yard, checks.filter(pictured), stepOf);
    if (screenshots.length > 0) report.screenshots = screenshots;
  }
  return { report, setup, unprepared, stepOf };
}

function judge(check: FloorCheck, step: StepResult, { baseline }: Rules): CheckResult {
  const { exitCode, durationMs, limit } = step;
  const ran = { ...check, flaky: false, exitCode, output: outputOf(step), durationMs, stopped: limit?.name };
  if (baseline && check.floor === BASELINE_FLOOR) {
    const { failed, results } = judgeSuite(baseline, step);
    return { ...ran, status: failed ? "failed" : "passed", results, reported: [] };
  }
  const reported = readReport(step.report);
  const results = matchTests(check.tests, reported);
  const has = (status: string) => results.some((result) => result.status === status);
  // A suite with tests that failed before never exits 0, so a check that runs it goes by its named tests.
  const goesByNames = check.criterion === OWN_TESTS && results.length > 0 && Boolean(baseline?.failed.length) && !limit;
  const failed = (step.exitCode !== 0 && !goesByNames) || has("failed") || has("skipped");
  return {
    ...ran,
    status: failed ? "failed" : has("missing") ? "unmatched" : "passed",
    results,
    reported: has("missing") || check.tests.length === 0 ? reported.slice(0, KEPT_NAMES).map(({ name }) => name) : [],
  };
}
