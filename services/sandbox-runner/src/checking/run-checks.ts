import { type CheckReport, type CheckResult, clipMiddle, type FloorCheck, type Rules } from "@floorforge/contracts";
import type { StepResult } from "@floorforge/sandbox";
import { matchTests, readReport } from "../judging/junit.ts";
import { setUp } from "../setup.ts";
import type { Yard } from "../yard.ts";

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
export async function runChecks(yard: Yard, from: string, { recipe, checks, locked }: Rules): Promise<CheckReport> {
  const { sandbox, repo, signal } = yard;
  const [{ commit, layer, failure }, { backend, image }] = await Promise.all([
    setUp(yard, from, recipe),
    sandbox.facts(),
  ]);
  const report: CheckReport = { commit, sandbox: { backend, image }, problems: [], checks: [] };
  if (failure) return { ...report, problems: [problemOf("setup", failure)] };

  const smoke = recipe.smoke.trim() ? [recipe.smoke] : [];
  const commands = [...new Set([...smoke, ...checks.map(({ command }) => command)])];
  const tree = await repo.archive(commit);
  const { steps } = await sandbox.run({
    tree,
    layer,
    steps: commands.map((command) => ({ command })),
    protect: locked,
    signal,
  });
  const stepOf = (command: string) => {
    const step = steps[commands.indexOf(command)];
    if (!step) throw new Error(`The sandbox gave no result for: ${command}`);
    return step;
  };
  const problems = smoke
    .map(stepOf)
    .filter(({ exitCode }) => exitCode !== 0)
    .map((step) => problemOf("smoke", step));
  return { ...report, problems, checks: checks.map((check) => judge(check, stepOf(check.command))) };
}

function judge(check: FloorCheck, step: StepResult): CheckResult {
  const reported = readReport(step.report);
  const results = matchTests(check.tests, reported);
  const has = (status: string) => results.some((result) => result.status === status);
  const failed = step.exitCode !== 0 || has("failed") || has("skipped");
  return {
    ...check,
    status: failed ? "failed" : has("missing") ? "unmatched" : "passed",
    flaky: false,
    exitCode: step.exitCode,
    results,
    reported: has("missing") || check.tests.length === 0 ? reported.slice(0, KEPT_NAMES).map(({ name }) => name) : [],
    output: outputOf(step),
    durationMs: step.durationMs,
  };
}
