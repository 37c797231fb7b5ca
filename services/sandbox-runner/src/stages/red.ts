import { bulleted, type CheckReport, EXAM_FLOOR, type Snapshot } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { keepFinding, scanProblems } from "../checking/findings.ts";
import { formatters, lintProblems } from "../checking/lint.ts";
import { runSteps } from "../checking/run-checks.ts";
import { rebase } from "../rebase.ts";
import type { Yard } from "../yard.ts";
import { sandboxStage } from "./handler.ts";

const VACUOUS = "No check fails on the floor's base, before any work, so the checks cannot show that the work is done.";

/** Runs a floor's new checks before there is anything to pass them. */
export const red = sandboxStage("sandbox.red", async (context, yard) => {
  const { floor = "", input } = context.stage;
  const { base, writtenOn, mustFail } = input;
  const moved = writtenOn && (await rebase(context, { base: writtenOn, trunk: base, candidate: input.tests }));
  const tests = moved?.merged ?? input.tests;
  const problems = moved?.conflicts.length
    ? [
        {
          summary: "The checks conflict with floors that have landed since they were written.",
          detail: bulleted(moved.conflicts),
        },
      ]
    : [];
  return redRun(context, yard, { floor, base, tests, mustFail, problems });
});

/** The same for the exam. */
export const vet = sandboxStage("sandbox.vet", async (context, yard) => {
  const { base, exam, mustFail } = context.stage.input;
  const { tests: _, ...result } = await redRun(context, yard, {
    floor: EXAM_FLOOR,
    base,
    tests: exam,
    mustFail,
    problems: [],
  });
  return result;
});

type RedRun = { floor: string; base: Snapshot; tests: Snapshot; mustFail: boolean; problems: CheckReport["problems"] };

async function redRun(
  context: Pick<StageContext, "goal">,
  yard: Yard,
  { floor, base, tests, mustFail, problems }: RedRun,
) {
  const all = await context.goal.artifacts.rules(tests);
  // Smoke may rightly fail here: the tests refer to code that is not written yet.
  const rules = {
    ...all,
    recipe: { ...all.recipe, smoke: "" },
    checks: all.checks.filter((check) => check.floor === floor),
  };
  const [{ report: ran }, scanned, untidy] = await Promise.all([
    runSteps(yard, tests.commit, rules, { unfinished: true }),
    scanProblems(yard.repo, base.commit, tests.commit, []),
    lintProblems(yard, { commit: base.commit, rules: all }, { commit: tests.commit, rules: all }, formatters(all)),
  ]);
  const report: CheckReport = { ...ran, problems: [...problems, ...ran.problems, ...scanned, ...untidy] };
  const failing = report.checks.filter(({ status }) => status === "failed").length;
  const vacuous = mustFail && failing === 0;
  const summary =
    report.problems[0]?.summary ??
    (vacuous ? VACUOUS : `${failing} of ${report.checks.length} checks fail before any work`);
  const sound = report.problems.length === 0 && !vacuous;
  const finding = await keepFinding(context, report, summary, sound ? passingAlready(report) : undefined);
  return { ...finding, sound, tests: { ...tests, commit: report.commit } };
}

/** Failing is what these checks should do, so only those that do not are news to the builder. */
const passingAlready = ({ checks }: CheckReport): string[] =>
  checks.filter(({ status }) => status === "passed").map(({ criterion }) => `Passes already: ${criterion}`);
