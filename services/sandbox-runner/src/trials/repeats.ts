import type { CheckResult, FloorCheck } from "@floorforge/contracts";
import { excuse, RUNS_OF_A_SUSPECT, runAgain, sameCheck, type Version } from "../checking/blame.ts";
import type { Yard } from "../yard.ts";
import type { Allowance } from "./allowance.ts";

const RUNS = 5;

type Repeating = {
  candidate: Version;
  trunk: Version;
  /** The results of the first run. */
  checked: CheckResult[];
  isOwn(check: FloorCheck): boolean;
  /** It is known to pass only sometimes. */
  isSuspect(check: FloorCheck): boolean;
  /** It failed on an earlier candidate, which may have been chance too, so it gets a suspect's runs while time lasts. */
  hasFailed?(check: FloorCheck): boolean;
  allowance: Allowance;
};

/** Runs the passed checks again, each time in a fresh sandbox. A suspect's runs are owed whatever the time. */
export async function repeat(yard: Yard, repeating: Repeating) {
  const { candidate, trunk, checked, isOwn, isSuspect, hasFailed, allowance } = repeating;
  const passed = checked.filter(({ status }) => status === "passed");
  // A slow suite must not take the time of the floor's own checks.
  const usual = allowance.permits(passed, RUNS - 1) ? passed : passed.filter(isOwn);
  const failures: CheckResult[] = [];
  let runs = 1;
  const isUnfailed = (check: FloorCheck) => !failures.some((failure) => sameCheck(failure, check));
  const further = Array.from({ length: RUNS_OF_A_SUSPECT - 1 }, (_, index) => index + 2);
  await allowance.each(further, async (run) => {
    const wished = run <= RUNS ? usual : usual.filter((check) => hasFailed?.(check));
    const wanted = [...(allowance.permits(wished) ? wished : []), ...passed.filter(isSuspect)].filter(isUnfailed);
    if (wanted.length === 0 || failures.some(isOwn)) return;
    const results = await runAgain(yard, candidate, wanted);
    if (results.length === 0) throw new Error("The setup of a commit that had passed has failed");
    failures.push(...results.filter((result) => result.status !== "passed" && isUnfailed(result)));
    runs++;
  });
  const others = failures.filter((failure) => !isOwn(failure));
  const judged = [...failures.filter(isOwn), ...(await excuse(yard, others, { candidate, trunk, unsteady: true }))];
  return { runs, unsteady: judged.filter(({ flaky }) => !flaky), excused: judged.filter(({ flaky }) => flaky) };
}
