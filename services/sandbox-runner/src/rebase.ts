import { isDeepStrictEqual } from "node:util";
import { isLockFile, type Rules, type Snapshot } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { type FileChange, isMergeLeftover, mergeLeftoverOf, type Repository } from "@floorforge/workspace";

type Sides = { base: Snapshot; trunk: Snapshot; candidate: Snapshot };

/** Rebuilds a floor's layers on a trunk that has moved: its tests on the trunk, and the merged work on those. */
export async function rebase({ goal, repo }: Pick<StageContext, "goal" | "repo">, { base, trunk, candidate }: Sides) {
  const [merge, ourPaths, theirPaths, baseRules, trunkRules, ownRules] = await Promise.all([
    repo.merge({ base: base.commit, ours: trunk.commit, theirs: candidate.commit }),
    changedSince(repo, base, trunk),
    changedSince(repo, base, candidate),
    goal.artifacts.rules(base),
    goal.artifacts.rules(trunk),
    goal.artifacts.rules(candidate),
  ]);
  const rules = mergeRules(baseRules, trunkRules, ownRules);
  // A merged lock file may parse and still be wrong. Setup regenerates it from the trunk's.
  const lockFiles = [...ourPaths.intersection(theirPaths)].filter(isLockFile);
  const ownTests = [...theirPaths].filter((path) => rules.locked.includes(path) || baseRules.locked.includes(path));
  const testsCommit = await repo.commit(trunk.commit, await asIn(repo, merge.commit, ownTests));
  const conflicts = merge.conflicts.filter((path) => !lockFiles.includes(path));
  const rivals = await rivalsOf(repo, merge.commit, [trunk.commit, candidate.commit], conflicts);
  const mergedCommit = await repo.commit(merge.commit, [...(await asIn(repo, trunk.commit, lockFiles)), ...rivals], {
    parents: [testsCommit],
  });
  return {
    tests: { commit: testsCommit, rules: await goal.artifacts.putJson({ ...rules, recipe: trunkRules.recipe }) },
    merged: { commit: mergedCommit, rules: await goal.artifacts.putJson(rules) },
    rules,
    conflicts,
  };
}

/**
 * A binary file, or one that a side has deleted, can hold no conflict markers. The version that the merge left out is set
 * beside it, an empty file standing for a deletion, and fails every check stage until someone has chosen.
 */
async function rivalsOf(repo: Repository, merged: string, sides: string[], conflicts: string[]): Promise<FileChange[]> {
  const rivals: FileChange[] = [];
  for (const path of conflicts.filter((one) => !isMergeLeftover(one))) {
    const [kept, ...versions] = await Promise.all([merged, ...sides].map((commit) => repo.read(commit, path)));
    const winner = versions.findIndex((version) => version && kept?.equals(version));
    if (winner >= 0) rivals.push({ path: mergeLeftoverOf(path, merged), content: versions[1 - winner] ?? "" });
  }
  return rivals;
}

const changedSince = async (repo: Repository, from: Snapshot, to: Snapshot) =>
  new Set((await repo.changedPaths(from.commit, to.commit)).map(({ path }) => path));

/** The changes that make these paths what they are in a commit. */
async function asIn(repo: Repository, commit: string, paths: string[]): Promise<FileChange[]> {
  const entries = paths.length > 0 ? await repo.list(commit) : [];
  return paths.map((path) => entries.find((entry) => entry.path === path) ?? { path, deleted: true });
}

// An existing repository may lock thousands of paths.
function holds<T>(list: T[]): (item: T) => boolean {
  const set = new Set(list);
  return (item) => (typeof item === "string" ? set.has(item) : list.some((other) => isDeepStrictEqual(other, item)));
}

/** Keeps what either side added, and drops what either removed. */
function mergeLists<T>(base: T[], ours: T[], theirs: T[]): T[] {
  const [inBase, inOurs, inTheirs] = [holds(base), holds(ours), holds(theirs)];
  const kept = ours.filter((item) => !inBase(item) || inTheirs(item));
  return [...kept, ...theirs.filter((item) => !inBase(item) && !inOurs(item))];
}

/** When both sides changed a command, both versions run, so that neither floor loses what it added. */
function mergeCommands(base: string, ours: string, theirs: string): string {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base || !ours.trim()) return theirs;
  return theirs.trim() ? `(\n${ours}\n) && (\n${theirs}\n)` : ours;
}

function mergeRules(base: Rules, ours: Rules, theirs: Rules): Rules {
  const packages = mergeLists(base.recipe.packages ?? [], ours.recipe.packages ?? [], theirs.recipe.packages ?? []);
  const tools = mergeLists(base.recipe.tools ?? [], ours.recipe.tools ?? [], theirs.recipe.tools ?? []);
  const prepare = mergeCommands(base.recipe.prepare ?? "", ours.recipe.prepare ?? "", theirs.recipe.prepare ?? "");
  return {
    ...ours,
    // Only a given change alters it, and none lands beside another.
    baseline: isDeepStrictEqual(theirs.baseline, base.baseline) ? ours.baseline : theirs.baseline,
    recipe: {
      setup: mergeCommands(base.recipe.setup, ours.recipe.setup, theirs.recipe.setup),
      setupInputs: mergeLists(base.recipe.setupInputs, ours.recipe.setupInputs, theirs.recipe.setupInputs),
      smoke: mergeCommands(base.recipe.smoke, ours.recipe.smoke, theirs.recipe.smoke),
      ...(prepare && { prepare }),
      ...(tools.length > 0 && { tools }),
      ...(packages.length > 0 && { packages }),
    },
    checks: mergeLists(base.checks, ours.checks, theirs.checks),
    locked: mergeLists(base.locked, ours.locked, theirs.locked),
  };
}
