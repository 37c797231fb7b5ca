import { FORGE_FOLDER, InputError, isForgePath, NOTARY_FILES } from "@floorforge/contracts";
import type { SentEdits } from "../destination.ts";
import type { Checkout } from "../repository/checkout.ts";
import { borrowObjects, rootCommit } from "../repository/pack.ts";
import { authorIn } from "./author.ts";
import { natureOf } from "./nature.ts";
import {
  changedPaths,
  fromBytes,
  type Git,
  gitIn,
  idFrom,
  pathsFrom,
  toBytes,
  withFolder,
  withoutFiles,
} from "./trees.ts";

const RECEIPT = `${FORGE_FOLDER}/receipt.json`;

export type Grafting = {
  bundle: string;
  base: string;
  trunk: string;
  /** The user's commits that the trunk has taken in. A pull request has them as the goal's own commit. */
  edits?: SentEdits | undefined;
  /** For a pull request, which never holds a receipt that does not match its files. */
  pullRequest?: { withForge: boolean; pushed: string | undefined } | undefined;
};

/**
 * Makes a goal's commits again on the user's own, in the folder that was uploaded, and gives the last.
 * Only their objects reach the repository: no ref, no index and no file is written.
 */
export async function graft(checkout: Checkout, grafting: Grafting, scratch: string): Promise<string> {
  const { folder, top, head } = checkout;
  const { bundle, base, trunk, pullRequest } = grafting;
  const objects = await borrowObjects(checkout, scratch);
  const git = gitIn(top, { GIT_OBJECT_DIRECTORY: objects });
  const uploaded = await idFrom(git(["rev-parse", `${head}:${checkout.prefix}`]));
  if ((await idFrom(git(["hash-object", "-t", "commit", "-w", "--stdin"], rootCommit(uploaded)))) !== base)
    throw new InputError(`The goal did not start from the files that ${folder} has in commit ${head.slice(0, 8)}.`);
  await git(["bundle", "unbundle", bundle]);
  const prefix = toBytes(checkout.prefix);
  const [author, delivered, receipts] = await Promise.all([
    authorIn(checkout, objects),
    deliveredBefore(git, head, pullRequest?.pushed),
    pullRequest ? foldersWithReceipts(git, head) : [],
  ]);

  const start = (!pullRequest && grafting.edits) || { head, onto: base };
  let [tip, last] = [start.head, await idFrom(git(["rev-parse", `${start.head}^{tree}`]))];
  for (const line of await logOf(git, "%H %T %at %s", ["--reverse", trunk, `^${start.onto}`])) {
    const [commit, own = "", seconds = "", ...words] = line.split(" ");
    let tree = await withFolder(git, `${start.head}^{tree}`, namesOf(prefix), async () => own);
    const changed = await changedPaths(git, head, tree);
    const ownPaths = await changedPaths(git, `${commit}^`, `${commit}`);
    const seals = ownPaths.some(isForgePath);
    const hasOwnForge = changed.some((path) => isForgePath(path.slice(prefix.length)));
    const outdated = receipts.filter((place) => changed.some((path) => path.startsWith(place)));
    const dropped = new Set(outdated.filter((place) => place !== prefix || !hasOwnForge));
    if (pullRequest && !pullRequest.withForge && hasOwnForge) dropped.add(prefix);
    for (const place of dropped)
      tree = await withFolder(git, tree, namesOf(place + FORGE_FOLDER), (forge) =>
        withoutFiles(git, forge, NOTARY_FILES),
      );
    if (tree === last) continue;
    const subject = seals && dropped.has(prefix) ? "Add tests of the whole request" : fromBytes(words.join(" "));
    const draft = { tree, parent: tip, seconds, subject, ...natureOf(subject, prefix, ownPaths) };
    [tip, last] = [delivered.get(`${tree} ${tip} ${seconds}`) ?? (await author(draft)), tree];
  }
  const pack = await git(["pack-objects", "--revs", "--stdout", "--quiet"], `${tip}\n^${head}\n`);
  await gitIn(top)(["unpack-objects", "-q"], pack);
  return tip;
}

const namesOf = (path: string) => path.split("/").filter(Boolean);

const logOf = async (git: Git, format: string, revisions: string[]) =>
  (await git(["rev-list", "--no-commit-header", `--format=${format}`, ...revisions, "--"])).split("\n").filter(Boolean);

/** Commits by their tree, parent and date. One made again would differ, if only in its signature. */
async function deliveredBefore(git: Git, head: string, pushed: string | undefined): Promise<Map<string, string>> {
  const tips = ["--branches=floorforge*", "--remotes=*/floorforge*", ...(pushed ? [pushed] : [])];
  const lines = await logOf(git, "%H %T %P %at", ["--ignore-missing", ...tips, `^${head}`]);
  return new Map(lines.map((line) => [line.slice(head.length + 1), line.slice(0, head.length)]));
}

/** In a monorepo, a receipt above the goal's folder, or below it, covers some of the same files. */
async function foldersWithReceipts(git: Git, head: string): Promise<string[]> {
  const paths = await pathsFrom(git(["ls-tree", "-r", "-z", "--name-only", head]));
  return paths.filter((path) => `/${path}`.endsWith(`/${RECEIPT}`)).map((path) => path.slice(0, -RECEIPT.length));
}
