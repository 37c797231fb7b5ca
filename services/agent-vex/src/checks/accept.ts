import { isDeepStrictEqual } from "node:util";
import { type Bench, plannedFloor, plannedFloors } from "@floorforge/agent";
import {
  BASELINE_FLOOR,
  bulleted,
  type ChecksPurpose,
  type FloorCheck,
  InputError,
  policyOf,
  sameCriterion,
  type TaskResult,
} from "@floorforge/contracts";
import { uncheckedCriteria } from "@floorforge/proof";
import { sortFiles } from "./files.ts";
import { namedAfterFloor } from "./floor-names.ts";
import { correctNames } from "./names.ts";
import { inFull, ShortCheck, unchanged } from "./shorthand.ts";

type Submission = {
  checks: ShortCheck[] | null;
  supportFiles: string[];
  amendedChecks: (ShortCheck & { floor: string })[];
};

const SECOND_LOOK = "Take a second look. If you submit again as it is, it is accepted.";

/** Locks Vex's test files, drops her throwaway code, and puts her checks into the snapshot's rules. */
export async function acceptChecks(
  submission: Submission,
  bench: Bench<"vex.checks">,
): Promise<TaskResult<"vex.checks">> {
  const { floor = "", input } = bench.context.stage;
  const rules = await bench.rules();
  const earlier = rules.checks.filter((check) => check.floor === floor);
  const floors = await plannedFloors(bench.context);
  const submitted = inFull(
    (submission.checks ?? unchanged(ShortCheck, bench, input.purpose === "complaint" ? [] : earlier)).map((check) => ({
      ...check,
      floor,
    })),
    floors,
  );
  const checks =
    input.purpose === "names"
      ? await correctNames(earlier, submitted, bench)
      : joined(earlier, submitted, input.purpose);
  const others = amend(
    rules.checks.filter((check) => check.floor !== floor),
    input.purpose === "names" ? [] : inFull(submission.amendedChecks, floors),
  );
  const files = await sortFiles(bench, submission.supportFiles);

  if (input.purpose !== "names") {
    const { acceptance } = await plannedFloor(bench.context);
    const unchecked =
      input.purpose === "complaint" ? [] : uncheckedCriteria(acceptance, checks).map(({ text }) => text);
    if (unchecked.length > 0 && policyOf(bench.context.order).everyCriterion)
      throw new InputError(`Each criterion that is not manual needs a check. These have none:\n${bulleted(unchecked)}`);
    // What was there before, such as the exam's checks, keeps its name.
    const newNames = [...files.locked, ...checks.flatMap(({ tests }) => tests)].filter(
      (name) => !rules.locked.includes(name) && !earlier.some(({ tests }) => tests.includes(name)),
    );
    const doubts = [
      ...namedAfterFloor(floor, newNames).map((name) => `Name this after what it tests, not after the floor: ${name}`),
      ...unchecked.map((text) => `No check has this criterion, so it will be reported as unproven: ${text}`),
      ...files.throwaway.map(
        ({ path }) =>
          `Your change to ${path} will be dropped as throwaway code. If the tests need it, list it in supportFiles.`,
      ),
      ...files.amended
        .filter((path) => !files.locked.includes(path) && others.some(({ command }) => command.includes(path)))
        .map((path) => `You deleted ${path}, which an earlier check runs. Restore it, or amend that check.`),
      ...borrowedTests(checks),
    ];
    if (doubts.length > 0 && !bench.refusals.some((refusal) => refusal.startsWith(SECOND_LOOK)))
      throw new InputError(`${SECOND_LOOK}\n${bulleted(doubts)}`);
  }

  await bench.change(files.throwaway);
  await bench.setRules({ ...rules, checks: [...others, ...checks], locked: files.locked });
  const before = await bench.context.goal.artifacts.rules(input.base);
  const replaced = others.filter((check) => !before.checks.some((old) => isDeepStrictEqual(old, check)));
  return {
    tests: bench.snapshot,
    amended: [...files.amended, ...replaced.map((check) => `the check of ${check.floor}: ${check.criterion}`)],
  };
}

/** A complaint adds to the floor's checks. Otherwise they are replaced, and one from the exam keeps its quote. */
function joined(earlier: FloorCheck[], submitted: FloorCheck[], purpose: ChecksPurpose): FloorCheck[] {
  if (purpose === "complaint")
    return [...earlier, ...submitted.filter((check) => !earlier.some((old) => isDeepStrictEqual(old, check)))];
  return submitted.map((check) => ({
    ...earlier.find((old) => sameCriterion(old.criterion, check.criterion)),
    ...check,
  }));
}

/** A criterion whose every test is another's has most likely been given a check in name only. */
function borrowedTests(checks: FloorCheck[]): string[] {
  const isOthers = (test: string, { criterion, command }: FloorCheck, index: number) =>
    checks
      .slice(0, index)
      .some((other) => other.criterion !== criterion && other.command === command && other.tests.includes(test));
  return checks
    .filter((check, index) => check.tests.length > 0 && check.tests.every((test) => isOthers(test, check, index)))
    .map(({ criterion }) => `This criterion has no test of its own, only those of others: ${criterion}`);
}

function amend(checks: FloorCheck[], replacements: FloorCheck[]): FloorCheck[] {
  if (replacements.some(({ floor }) => floor === BASELINE_FLOOR))
    throw new InputError("amendedChecks: the command of the repository's own tests cannot be changed.");
  const replaces = (a: FloorCheck, b: FloorCheck) => a.floor === b.floor && sameCriterion(a.criterion, b.criterion);
  const stray = replacements.find((replacement) => !checks.some((check) => replaces(replacement, check)));
  if (stray)
    throw new InputError(`amendedChecks: no earlier floor "${stray.floor}" has a check for "${stray.criterion}".`);
  return checks.map((check) => ({ ...check, ...replacements.find((replacement) => replaces(replacement, check)) }));
}
