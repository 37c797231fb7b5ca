import type { CheckReport, CheckResult, FloorCheck, Rules } from "@floorforge/contracts";
import type { Yard } from "../yard.ts";
import { runChecks } from "./run-checks.ts";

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
  let checks = report.checks;
  const retry = async ({ commit, rules }: Version, suspects: CheckResult[]) => {
    const wanted = rules.checks.filter((check) => suspects.some((suspect) => same(check, suspect)));
    return wanted.length > 0 ? (await runChecks(yard, commit, { ...rules, checks: wanted })).checks : [];
  };
  const failing = () => checks.filter((check) => check.floor !== floor && check.status !== "passed");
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
