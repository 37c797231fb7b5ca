import { isDeepStrictEqual } from "node:util";
import {
  bulleted,
  type CheckReport,
  isConfiguration,
  isForgePath,
  isLockFile,
  type Snapshot,
} from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { clipKeeping } from "../tools/clip.ts";
import { describeChecks } from "./floor.ts";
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
  limit = DIFF_CHARACTERS,
): Promise<string[]> {
  const paths = (await repo.changedPaths(from.commit, to.commit)).map(({ path }) => path);
  const generated = paths.filter(isLockFile);
  const configuration = paths.filter((path) => isConfiguration(path) && !isLockFile(path));
  const show = async (label: string, options: { paths?: string[]; exclude?: string[] }) => {
    const diff = await repo.diff(from.commit, to.commit, options);
    return asData(label, await clipKeeping(goal.artifacts, diff || "[no change]", limit));
  };
  return Promise.all([
    ...(configuration.length > 0
      ? [show(`${title}: manifests and test-runner configuration`, { paths: configuration })]
      : []),
    show(title, { exclude: [...configuration, ...generated, ...paths.filter(isForgePath)] }),
    ...(generated.length > 0 ? [section("Lock files that changed too", bulleted(generated))] : []),
  ]);
}

/** What a floor changed in how the project is judged: its commands, and earlier floors' checks and tests. */
export async function ruleChangeSections(
  { goal, repo }: Context,
  floor: string | undefined,
  base: Snapshot,
  now: Snapshot,
): Promise<string[]> {
  const [before, after] = await Promise.all([goal.artifacts.rules(base), goal.artifacts.rules(now)]);
  const amended = (await repo.changedPaths(base.commit, now.commit)).filter(({ path }) => before.locked.includes(path));
  const replaced = before.checks.filter(
    (old) => old.floor !== floor && !after.checks.some((check) => isDeepStrictEqual(check, old)),
  );
  return [
    !isDeepStrictEqual(before.recipe, after.recipe) &&
      section("The builder changed the project's commands. They were", describeRecipe(before.recipe)),
    amended.length > 0 && section("Vex amended these earlier tests", bulleted(amended.map(({ path }) => path))),
    replaced.length > 0 && section("Vex replaced these earlier checks", describeChecks(replaced)),
  ].filter((text) => text !== false);
}

export const reportSection = ({ checks }: CheckReport): string =>
  section(
    "What the check stage found",
    bulleted(
      checks.map(({ floor, criterion, status, flaky, tests }) => {
        const evidence = tests.length > 0 ? `${tests.length} named tests` : "exit status alone";
        return `${status}${flaky ? " (flaky)" : ""}, by ${evidence}: [${floor}] ${criterion}`;
      }),
    ),
  );
