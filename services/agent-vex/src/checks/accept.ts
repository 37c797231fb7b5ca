import { isDeepStrictEqual } from "node:util";
import { type Bench, plannedFloor, plannedFloors } from "@floorforge/agent";
import {
  BASELINE_FLOOR,
  bulleted,
  type FloorCheck,
  InputError,
  sameCriterion,
  type TaskResult,
} from "@floorforge/contracts";
import { sortFiles } from "./files.ts";
import { correctNames } from "./names.ts";
import { inFull, type ShortCheck } from "./shorthand.ts";

type Submission = { checks: ShortCheck[]; supportFiles: string[]; amendedChecks: (ShortCheck & { floor: string })[] };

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
    submission.checks.map((check) => ({ ...check, floor })),
    floors,
  );
  const own = {
    first: () => submitted,
    dispute: () => submitted,
    conflict: () => submitted,
    complaint: () => [
      ...earlier,
      ...submitted.filter((check) => !earlier.some((old) => isDeepStrictEqual(old, check))),
    ],
    names: () => correctNames(earlier, submitted, bench),
  };
  const checks = await own[input.purpose]();
  const others = amend(
    rules.checks.filter((check) => check.floor !== floor),
    input.purpose === "names" ? [] : inFull(submission.amendedChecks, floors),
  );
  const files = await sortFiles(bench, submission.supportFiles);

  if (input.purpose !== "names" && !bench.refusals.some((refusal) => refusal.startsWith(SECOND_LOOK))) {
    const { acceptance } = await plannedFloor(bench.context);
    const unchecked = acceptance.filter(
      ({ text, proof }) => proof !== "manual" && !checks.some(({ criterion }) => sameCriterion(criterion, text)),
    );
    const doubts = [
      ...(input.purpose === "complaint" ? [] : unchecked).map(
        ({ text }) => `No check has this criterion, so it will be reported as unproven: ${text}`,
      ),
      ...files.throwaway.map(
        ({ path }) =>
          `Your change to ${path} will be dropped as throwaway code. If the tests need it, list it in supportFiles.`,
      ),
      ...files.amended
        .filter((path) => !files.locked.includes(path) && others.some(({ command }) => command.includes(path)))
        .map((path) => `You deleted ${path}, which an earlier check runs. Restore it, or amend that check.`),
    ];
    if (doubts.length > 0) throw new InputError(`${SECOND_LOOK}\n${bulleted(doubts)}`);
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

function amend(checks: FloorCheck[], replacements: FloorCheck[]): FloorCheck[] {
  if (replacements.some(({ floor }) => floor === BASELINE_FLOOR))
    throw new InputError("amendedChecks: the command of the repository's own tests cannot be changed.");
  const replaces = (a: FloorCheck, b: FloorCheck) => a.floor === b.floor && sameCriterion(a.criterion, b.criterion);
  const stray = replacements.find((replacement) => !checks.some((check) => replaces(replacement, check)));
  if (stray)
    throw new InputError(`amendedChecks: no earlier floor "${stray.floor}" has a check for "${stray.criterion}".`);
  return checks.map((check) => replacements.find((replacement) => replaces(replacement, check)) ?? check);
}
