import { BASELINE_FLOOR, type CheckReport, type CheckResult, type FloorCheck, type Rules } from "@floorforge/contracts";
import type { Yard } from "../yard.ts";
import { runChecks } from "./run-checks.ts";
import { hasNamedRegressions, suiteAlone, suiteOf } from "./suite.ts";

// A check that fails half of the time is then blamed on a floor about once in 250 failures.
const ROUNDS = 4;

type Version = { commit: string; rules: Rules };

const same = (a: FloorCheck, b: FloorCheck) =>
  a.floor === b.floor && a.criterion === b.criterion && a.command === b.command;

/** Marks as flaky each live floor's failing check that passes on another try, or that fails on the trunk too. */
export async function excuseFlaky(
  yard: Yard,
  report: CheckReport,
  floor: string,
  rules: Rules,
  trunk: Version,
): Promise<CheckReport> {
  const byTest = hasNamedRegressions(report);
  let checks = byTest ? await excuseTests(yard, report, rules, trunk) : report.checks;
  const retry = async ({ commit, rules }: Version, suspects: CheckResult[]) => {
    const wanted = rules.checks.filter((check) => suspects.some((suspect) => same(check, suspect)));
    return wanted.length > 0 ? (await runChecks(yard, commit, { ...rules, checks: wanted })).checks : [];
  };
  const failing = () =>
    checks.filter(
      (check) => check.floor !== floor && check.status !== "passed" && !(byTest && check.floor === BASELINE_FLOOR),
    );
  for (let round = 0; round < ROUNDS && failing().length > 0; round++) {
    const passed = (await retry({ commit: report.commit, rules }, failing())).filter(
      ({ status }) => status === "passed",
    );
    checks = checks.map((check) => {
      const again = passed.find((other) => same(check, other) && `${other.tests}` === `${check.tests}`);
      return again && check.status !== "passed" ? { ...again, flaky: true } : check;
    });
    const onTrunk = (
      await retry(
        trunk,
        failing().filter(({ flaky }) => !flaky),
      )
    ).filter(({ status }) => status !== "passed");
    checks = checks.map((check) => (onTrunk.some((other) => same(check, other)) ? { ...check, flaky: true } : check));
  }
  return { ...report, checks };
}

/** A whole suite is slow, so it gets one more try on each side. A test is blamed if it fails again here and passes there. */
async function excuseTests(yard: Yard, report: CheckReport, rules: Rules, trunk: Version): Promise<CheckResult[]> {
  const failingIn = async ({ commit, rules }: Version) =>
    suiteOf(await runChecks(yard, commit, suiteAlone(rules)))?.results.map(({ name }) => name);
  const [again, onTrunk] = await Promise.all([failingIn({ commit: report.commit, rules }), failingIn(trunk)]);
  const [here, there] = [again && new Set(again), new Set(onTrunk)];
  return report.checks.map((check) => {
    if (check.floor !== BASELINE_FLOOR) return check;
    const broken = check.results.filter(({ name }) => (here?.has(name) ?? true) && !there.has(name));
    return broken.length > 0
      ? { ...check, results: broken }
      : { ...check, flaky: true, status: here?.size === 0 ? "passed" : "failed" };
  });
}
