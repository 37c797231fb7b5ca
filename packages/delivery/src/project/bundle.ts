import { existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SentEdits } from "../destination.ts";
import { inScratch } from "../scratch.ts";
import { DRAFT_PREFIX, ownerFile } from "./folder.ts";
import { type Git, gitIn, succeeds } from "./git.ts";
import { finishMove, firstMove, isBusy, makeMove, planMove, type Site } from "./move.ts";

export type Delivery =
  | { outcome: "created" | "current" | "updated" | "merged" }
  /** The user's work conflicts with the result, and was left as it was. */
  | { outcome: "branched"; branch: string };

/** Files must reach the disk byte for byte, or the receipt would not fit them. */
async function keepBytes(git: Git, folder: string, trunk: string): Promise<void> {
  await git.must("config", "core.autocrlf", "false");
  const paths = (await git.must("ls-tree", "-r", "-z", "--name-only", trunk)).split("\0");
  if (!paths.some((path) => /(^|\/)\.gitattributes$/.test(path))) return;
  mkdirSync(join(folder, ".git", "info"), { recursive: true });
  writeFileSync(join(folder, ".git", "info", "attributes"), "* -text -eol -ident -working-tree-encoding\n");
}

/** The commit that holds both the user's commits and the trunk; undefined if they conflict. No file is touched. */
async function combined(git: Git, trunk: string): Promise<string | undefined> {
  if (await succeeds(git.may("merge-base", "--is-ancestor", "HEAD", trunk))) return trunk;
  const tree = await git.may("merge-tree", "--write-tree", "HEAD", trunk);
  return tree && git.must("commit-tree", tree, "-p", "HEAD", "-p", trunk, "-m", "Merge Floorforge's fix");
}

/**
 * Once uncommitted edits have landed, the user's branch gets the commit that was made of them. No file is touched, so
 * whatever they have changed since stays an edit on top of it.
 */
async function adopt({ git, gitDir }: Site, { head: made, uncommitted }: SentEdits): Promise<void> {
  const branch = await git.may("symbolic-ref", "--quiet", "HEAD");
  if (!uncommitted || !branch || isBusy(gitDir)) return;
  const head = await git.must("rev-parse", "HEAD");
  const descends = (from: string) => succeeds(git.may("merge-base", "--is-ancestor", from, head));
  if (!(await descends(uncommitted.on)) || (await descends(made))) return;
  if (head === uncommitted.on) {
    if (await succeeds(git.may("read-tree", "-m", "-i", uncommitted.staged, made)))
      await git.must("update-ref", "-m", "floorforge", branch, made, head);
    return;
  }
  // They have committed since, and their own commit says what became of those edits.
  const joined = await git.must(
    "commit-tree",
    `${head}^{tree}`,
    "-p",
    head,
    "-p",
    made,
    "-m",
    "Merge the proven edits",
  );
  await git.must("update-ref", "-m", "floorforge", branch, joined, head);
}

/** A trunk that has taken the user's edits in holds their files but not their commit, which a merge must be told. */
async function onTopOf(site: Site, edits: SentEdits | undefined, trunk: string): Promise<string> {
  const { git } = site;
  if (!edits || (await git.may("merge-base", "HEAD", trunk)) !== edits.onto) return trunk;
  await adopt(site, edits);
  if (!(await succeeds(git.may("merge-base", "--is-ancestor", edits.head, "HEAD")))) return trunk;
  return git.must("commit-tree", `${trunk}^{tree}`, "-p", edits.head, "-p", trunk, "-m", "Merge Floorforge's work");
}

async function update(site: Site, fetched: string, edits: SentEdits | undefined): Promise<Delivery> {
  const { git } = site;
  const trunk = await onTopOf(site, edits, fetched);
  const head = await git.must("rev-parse", "HEAD");
  if (await succeeds(git.may("merge-base", "--is-ancestor", trunk, head))) return { outcome: "current" };
  const edited = (await git.must("status", "--porcelain")) !== "";
  // Without a branch, the user is in the middle of something, such as a rebase.
  const current = await git.may("symbolic-ref", "--quiet", "HEAD");
  const target = current && (await combined(git, trunk));
  const move = current && target && (await planMove(site, current, head, target));
  if (move) {
    await makeMove(site, move);
    return { outcome: edited || target !== fetched ? "merged" : "updated" };
  }
  const branch = `floorforge/fix-${trunk.slice(0, 8)}`;
  if (!(await git.may("rev-parse", "--verify", `refs/heads/${branch}`))) await git.must("branch", branch, trunk);
  return { outcome: "branched", branch };
}

/** The repository appears whole, with its owner's name, or not at all. */
async function ensureRepository(folder: string, goalId: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, ".git"))) {
    const draft = mkdtempSync(join(folder, DRAFT_PREFIX));
    await gitIn(draft).must("init", "--quiet", "--initial-branch=main");
    writeFileSync(ownerFile(draft), `${goalId}\n`, { flush: true });
    renameSync(join(draft, ".git"), join(folder, ".git"));
  }
  for (const name of globSync(`${DRAFT_PREFIX}*`, { cwd: folder }))
    rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
}

/**
 * Makes the folder a repository with the bundle's trunk, or brings an earlier delivery up to it.
 * Wherever it is cut short, the next call finishes it. Only one may run in a folder at a time.
 */
export const deliverBundle = (bundle: string, folder: string, goalId: string, edits?: SentEdits): Promise<Delivery> =>
  inScratch(async (scratch) => {
    await ensureRepository(folder, goalId);
    const git = gitIn(folder);
    const site = { folder, git, scratch, gitDir: await git.must("rev-parse", "--absolute-git-dir") };
    const finished = await finishMove(site);
    await git.must("fetch", "--quiet", "--no-tags", bundle, "refs/heads/main");
    const trunk = await git.must("rev-parse", "FETCH_HEAD");
    if (finished?.target === trunk) return { outcome: finished.head ? "updated" : "created" };
    if (await git.may("rev-parse", "--verify", "HEAD")) return update(site, trunk, edits);
    await keepBytes(git, folder, trunk);
    await makeMove(site, firstMove(await git.must("symbolic-ref", "HEAD"), trunk));
    return { outcome: "created" };
  });
