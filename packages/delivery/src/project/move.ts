import { copyFileSync, existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readRecordIfSound, writeRecord } from "@floorforge/local-server";
import { z } from "zod";
import { type Git, gitIn, succeeds } from "./git.ts";

/** A delivered folder, and an empty one for indexes of our own. */
export type Site = { folder: string; gitDir: string; git: Git; scratch: string };

/**
 * One move of a checkout: its branch goes from `head` (none in a new repository) to `target`, and its files from the
 * tree `before` to the tree `after`, both with the user's edits. It is noted first, and every step can be taken again.
 */
const Move = z.object({
  branch: z.string(),
  head: z.string().optional(),
  target: z.string(),
  before: z.string(),
  after: z.string(),
});
export type Move = z.infer<typeof Move>;

const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const BUSY_MARKS = ["index.lock", "MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

/** Git is at work, or the user is in the middle of a merge. */
export const isBusy = (gitDir: string): boolean => BUSY_MARKS.some((name) => existsSync(join(gitDir, name)));

const noteOf = ({ gitDir }: Site) => join(gitDir, "floorforge-move.json");

/** Paths, each with the letter of its change. */
const changesIn = (output: string) =>
  new Map([...output.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter = "", path = ""]) => [path, letter]));

const changesOf = async ({ git }: Site, { before, after }: Move) =>
  changesIn(await git.must("diff-tree", "-r", "-z", "--name-status", before, after));

export const firstMove = (branch: string, target: string): Move => ({
  ...{ branch, head: undefined, target },
  ...{ before: EMPTY_TREE, after: target },
});

/** The move to a descendant that carries uncommitted edits along; undefined if there is none. No file is touched. */
export async function planMove(site: Site, branch: string, head: string, target: string): Promise<Move | undefined> {
  const { folder, gitDir, git, scratch } = site;
  if (isBusy(gitDir)) return undefined;
  const index = join(scratch, "trial");
  if (existsSync(join(gitDir, "index"))) copyFileSync(join(gitDir, "index"), index);
  const trial = gitIn(folder, { index });
  // A staged edit of a file that changes could not stay staged.
  if (!(await succeeds(trial.may("read-tree", "-m", "-i", head, target)))) return undefined;
  await trial.must("read-tree", head);
  await trial.must("add", "--update");
  const before = await trial.must("write-tree");
  const edits = await git.must("commit-tree", before, "-p", head, "-m", "Uncommitted edits");
  const after = await git.may("merge-tree", "--write-tree", edits, target);
  if (!after) return undefined;
  const move = { branch, head, target, before, after };
  const changes = await changesOf(site, move);
  return [...changes].some(([path, letter]) => letter === "A" && isTaken(folder, path, changes)) ? undefined : move;
}

/** Whether something that git does not track, an ignored file too, stands where a new file goes. */
function isTaken(folder: string, path: string, changes: Map<string, string>): boolean {
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join("/");
    const found = lstatSync(join(folder, part), { throwIfNoEntry: false });
    if (!found) return false;
    if (!found.isDirectory()) return changes.get(part) !== "D";
  }
  return readdirSync(join(folder, path)).some((name) => isTaken(folder, `${path}/${name}`, changes));
}

export async function makeMove(site: Site, move: Move): Promise<void> {
  const { git } = site;
  const { branch, head, target } = move;
  writeRecord(noteOf(site), move);
  await moveFiles(site, move);
  await git.must("read-tree", ...(head ? ["-m", "-i", head] : []), target);
  await git.may("update-index", "-q", "--refresh");
  await git.must("update-ref", "-m", "floorforge", branch, target, head ?? "");
  rmSync(noteOf(site));
}

/** Finishes a move that was cut short, unless the user has taken the checkout elsewhere since. Gives it if it did. */
export async function finishMove(site: Site): Promise<Move | undefined> {
  const { gitDir, git } = site;
  const noted = readRecordIfSound(noteOf(site), Move);
  const [branch, head] = [await git.may("symbolic-ref", "-q", "HEAD"), await git.may("rev-parse", "--verify", "HEAD")];
  if (noted || !head) {
    for (const name of ["index", "config", "HEAD", branch]) rmSync(join(gitDir, `${name}.lock`), { force: true });
  }
  const due = noted && noted.branch === branch && noted.head === head ? noted : undefined;
  if (due) await makeMove(site, due);
  rmSync(noteOf(site), { force: true });
  return due;
}

/** How the files differ from a tree, and the index that holds that tree. */
async function compare({ folder, scratch }: Site, tree: string) {
  const index = join(scratch, tree);
  const git = gitIn(folder, { index });
  await git.must("read-tree", tree);
  await git.may("update-index", "-q", "--refresh");
  return { index, unlike: changesIn(await git.must("diff-files", "-z", "--name-status")) };
}

/** Changes only files that are as before, missing or half-written, so an edit made after a crash is kept. */
async function moveFiles(site: Site, move: Move): Promise<void> {
  const { folder, git } = site;
  const [before, after] = [await compare(site, move.before), await compare(site, move.after)];
  const isHalfWritten = async (path: string) =>
    lstatSync(join(folder, path)).isFile() &&
    (await git.must("cat-file", "blob", `${move.after}:${path}`)).startsWith(
      // The last character may be torn, and git's answer comes without its last line end.
      readFileSync(join(folder, path), "utf8").slice(0, -1),
    );
  let wanted = "";
  for (const [path, letter] of await changesOf(site, move)) {
    const isAsBefore = letter !== "A" && !before.unlike.has(path);
    const now = after.unlike.get(path);
    if (letter === "D" && isAsBefore) removeFile(folder, path);
    else if (now && (isAsBefore || now === "D" || (await isHalfWritten(path)))) wanted += `${path}\0`;
  }
  await gitIn(folder, { index: after.index, input: wanted }).must("checkout-index", "--force", "-z", "--stdin");
}

/** With the folders that this leaves empty. */
function removeFile(folder: string, path: string): void {
  // A submodule's folder is the user's.
  if (lstatSync(join(folder, path)).isDirectory()) return;
  rmSync(join(folder, path));
  for (
    let above = dirname(path);
    above !== "." && readdirSync(join(folder, above)).length === 0;
    above = dirname(above)
  )
    rmdirSync(join(folder, above));
}
