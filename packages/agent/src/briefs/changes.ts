import { isDeepStrictEqual } from "node:util";
import {
  BASELINE_FLOOR,
  type Baseline,
  bulleted,
  type CheckReport,
  type CheckResult,
  isConfiguration,
  isForgePath,
  isLockFile,
  type PlannedFloor,
  type Snapshot,
} from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { clipKeeping } from "../tools/clip.ts";
import { describeChecks, nameCheck } from "./checks.ts";
import { describeRecipe } from "./plan.ts";
import { asData, section } from "./sections.ts";

const DIFF_CHARACTERS = 150_000;

type Context = Pick<StageContext, "goal" | "repo">;

/** A diff for a reviewer. Configuration comes first and apart, so that clipping a long diff never hides it. */
export async function diffSections(
  { goal, repo }: Context,
  title: string,
  from: Snapshot,
  to: Snapshot,
  { limit = DIFF_CHARACTERS, audited = [] }: { limit?: number; audited?: string[] } = {},
): Promise<string[]> {
  const paths = (await repo.changedPaths(from.commit, to.commit)).map(({ path }) => path);
  const generated = paths.filter(isLockFile);
  const leftOut = paths.filter((path) => audited.includes(path));
  const configuration = paths.filter((path) => isConfiguration(path) && !isLockFile(path));
  const show = async (label: string, options: { paths?: string[]; exclude?: string[] }) => {
    const diff = await repo.diff(from.commit, to.commit, options);
    return asData(label, await clipKeeping(goal.artifacts, diff || "[no change]", limit));
  };
  return Promise.all([
    ...(configuration.length > 0
      ? [show(`${title}: manifests and test-runner configuration`, { paths: configuration })]
      : []),
    show(title, { exclude: [...configuration, ...generated, ...leftOut, ...paths.filter(isForgePath)] }),
    ...(leftOut.length > 0 ? [section("Test files that changed too, and that gate 2 audits", bulleted(leftOut))] : []),
    ...(generated.length > 0 ? [section("Lock files that changed too", bulleted(generated))] : []),
  ]);
}

const onlyAdds = (diff = "") => diff.includes("\n@@") && !diff.slice(diff.indexOf("\n@@")).includes("\n-");

/** What a floor changed in how the project is judged: its commands, and earlier floors' checks and tests. */
export async function ruleChangeSections(
  { goal, repo }: Context,
  floor: string | undefined,
  base: Snapshot,
  now: Snapshot,
): Promise<string[]> {
  const [before, after] = await Promise.all([goal.artifacts.rules(base), goal.artifacts.rules(now)]);
  const amended = (await repo.changedPaths(base.commit, now.commit)).filter(({ path }) => before.locked.includes(path));
  const diffs = await Promise.all(amended.map(({ path }) => repo.diff(base.commit, now.commit, { paths: [path] })));
  const changes = amended.map(
    ({ path }, index) => `${path}${onlyAdds(diffs[index]) ? " (lines added, none removed)" : ""}`,
  );
  const replaced = before.checks.filter(
    (old) => old.floor !== floor && !after.checks.some((check) => isDeepStrictEqual(check, old)),
  );
  return [
    !isDeepStrictEqual(before.recipe, after.recipe) &&
      section("The builder changed the project's commands. They were", describeRecipe(before.recipe)),
    amended.length > 0 && section("Vex edited these earlier test files", bulleted(changes)),
    replaced.length > 0 && section("Vex replaced these earlier checks", describeChecks(replaced)),
  ].filter((text) => text !== false);
}

function evidenceOf({ floor, tests }: CheckResult, baseline: Baseline | undefined): string {
  if (floor === BASELINE_FLOOR && baseline && baseline.passed.length + baseline.failed.length > 0)
    return `the names of the ${baseline.passed.length} tests that passed at the baseline`;
  return tests.length > 0 ? "its named tests" : "exit status alone";
}

/** The brief lists the checks already, so only those that did not plainly pass by their named tests are named again. */
export function reportSection({ checks }: CheckReport, floors: PlannedFloor[], baseline?: Baseline): string {
  const notable = checks.filter(({ status, flaky, tests }) => status !== "passed" || flaky || tests.length === 0);
  const lines = notable.map(
    (check) =>
      `${check.status}${check.flaky ? " (flaky)" : ""}, by ${evidenceOf(check, baseline)}: ${nameCheck(check, floors)}`,
  );
  const plain = checks.length - notable.length;
  const passed =
    plain > 0 ? [`passed, by their named tests: ${notable.length > 0 ? `the other ${plain}` : `all ${plain}`}`] : [];
  return section("What the check stage found", bulleted([...lines, ...passed]));
}
