import { bulleted, type CheckReport, type CheckResult, type FloorCheck } from "@floorforge/contracts";
import { floorsHeld } from "@floorforge/proof";
import { excuseOthers, sameCheck } from "../checking/blame.ts";
import { describeFailures, failuresOf, keepFinding, summaryOf } from "../checking/findings.ts";
import { lintProblems } from "../checking/lint.ts";
import { runChecks } from "../checking/run-checks.ts";
import { overlay, standsAlone } from "../exam/overlay.ts";
import { Allowance } from "../trials/allowance.ts";
import { repeat } from "../trials/repeats.ts";
import { sandboxStage, versionOf } from "./handler.ts";

/** Runs the exam, and every other check with it, on the files that would be delivered. */
export const exam = sandboxStage("sandbox.exam", async (context, yard) => {
  const { goal, repo, stage } = context;
  const { base, dropped, suspects, once } = stage.input;
  const [trunk, written] = await Promise.all([
    versionOf(context, stage.input.trunk),
    versionOf(context, stage.input.exam),
  ]);
  const { commit, rules, checks, clashes } = await overlay(repo, { base: base.commit, exam: written, trunk, dropped });
  const isOwn = (check: FloorCheck) => checks.some((own) => sameCheck(own, check));
  const ran = await runChecks(yard, commit, clashes.length > 0 ? { ...rules, checks: [] } : rules, { pictured: isOwn });
  const versions = { candidate: { commit: ran.commit, rules }, trunk };
  const common = { on: { commit: ran.commit, rules: await goal.artifacts.putJson(rules) }, checks: checks.length };
  const unfit = async (report: CheckReport, summary: string, details?: string[]) => ({
    ...(await keepFinding(context, report, summary, details)),
    ...{ ...common, outcome: "unfit" as const, failures: [], runs: 1, holds: [] },
  });
  if (clashes.length > 0)
    return unfit(ran, "The project has files of the same names as the exam's.", [bulleted(clashes)]);
  if (ran.problems.length === 0) ran.problems = await lintProblems(yard, trunk, versions.candidate);
  if (ran.problems.length > 0) return unfit(ran, `With the exam's files, ${summaryOf(ran)}`);

  let report = ran;
  let runs = 1;
  if (!failuresOf(ran).some(isOwn)) {
    report = { ...ran, checks: await excuseOthers(yard, ran.checks, isOwn, versions) };
    if (failuresOf(report).length > 0)
      return unfit(report, `The exam's files break another check. ${summaryOf(report)}`);
    const repeated = await repeat(yard, {
      ...versions,
      checked: once ? [] : report.checks.filter(isOwn),
      isOwn,
      isSuspect: ({ criterion }) => suspects.includes(criterion),
      allowance: new Allowance(report.checks),
    });
    runs = repeated.runs;
    report.checks = report.checks.map((check) => repeated.unsteady.find((again) => sameCheck(again, check)) ?? check);
  }

  const failed = atFault(failuresOf(report).filter(isOwn));
  const how = runs > 1 ? "pass only sometimes" : "fail";
  const summary =
    failed.length > 0
      ? `${failed.length} of the exam's ${checks.length} checks ${how}: ${failed[0]?.criterion}`
      : `The exam's ${checks.length} checks passed`;
  return {
    ...(await keepFinding(context, report, summary, describeFailures(failed))),
    ...{ ...common, runs, holds: floorsHeld(report.checks) },
    outcome: failed.length > 0 ? "failed" : "passed",
    failures: failed.map((check) => ({
      criterion: check.criterion,
      quote: check.exam?.quote ?? "",
      alone: standsAlone(check, checks),
    })),
  };
});

/** A check whose own tests passed is not at fault when another check's test has failed their shared command. */
function atFault(failures: CheckResult[]): CheckResult[] {
  const ownTestsPassed = ({ results }: CheckResult) =>
    results.length > 0 && results.every(({ status }) => status === "passed");
  return failures.filter(
    (check) =>
      !ownTestsPassed(check) || failures.every((other) => other.command !== check.command || ownTestsPassed(other)),
  );
}
