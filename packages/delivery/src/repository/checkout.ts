import { hash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { InputError } from "@floorforge/contracts";
import { askGit, askingGit } from "./git.ts";

/** A folder of a user's repository, as HEAD has it. */
export type Checkout = {
  /** Full paths: the folder that is uploaded, and the top of its work tree. */
  folder: string;
  top: string;
  /** The folder within the repository, such as "packages/api/"; "" for the top. */
  prefix: string;
  head: string;
  /** The id of the folder's tree in HEAD. */
  tree: string;
};

/** There is nothing to upload. A command that can do without a repository goes on. */
export class NoRepository extends InputError {}

export async function topOf(folder: string): Promise<string> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${folder} is not a folder.`);
  const { answer, complaint } = await askGit(folder, "rev-parse", "--show-toplevel");
  if (answer) return answer;
  if (!complaint.includes("not a git repository")) throw new InputError(`git cannot use ${folder}: ${complaint}`);
  throw new NoRepository(`${folder} is not in a git repository. Run \`git init\` there, and commit your files.`);
}

export async function openCheckout(path: string): Promise<Checkout> {
  const top = await topOf(path);
  const folder = realpathSync(path);
  const parse = (...args: string[]) => askingGit(folder)("rev-parse", ...args);
  const [head, prefix = ""] = await Promise.all([parse("--verify", "HEAD^{commit}"), parse("--show-prefix")]);
  if (!head) throw new NoRepository(`The repository at ${top} has no commit yet. Commit your files first.`);
  if (head.length !== 40) throw new InputError(`The repository at ${top} uses SHA-256 ids; only SHA-1 is supported.`);
  const tree = await parse("--verify", `${head}:${prefix}`);
  if (!tree)
    throw new NoRepository(`No file in ${folder} is committed to the repository at ${top}. Commit them first.`);
  return { folder, top, prefix, head, tree };
}

/** The same folder as another commit has it. */
export async function checkoutAt(checkout: Checkout, head: string): Promise<Checkout> {
  const { folder, prefix } = checkout;
  const tree = await askingGit(folder)("rev-parse", "--verify", `${head}:${prefix}`);
  if (!tree) throw new InputError(`Commit ${head.slice(0, 8)} has no folder ${prefix}.`);
  return { ...checkout, head, tree };
}

/** Paths, from the top, that differ from HEAD or that git does not track. Ignored files are not among them. */
export async function uncommittedPaths({ folder }: Checkout): Promise<string[]> {
  const { answer = "" } = await askGit(folder, "status", "--porcelain", "-z", "--no-renames", "-unormal", "--", ".");
  return answer.split("\0").flatMap((entry) => entry.slice("XY ".length) || []);
}

/** The same for git@host:a/b.git and https://user:secret@host/a/b. */
const plainAddress = (url: string) =>
  url
    .replace(/^([a-z+]+:\/\/)?([^/]*@)?/i, "")
    .replace(/:(\d+\/|\/)?/, "/")
    .replace(/(\.git)?\/*$/, "")
    .toLowerCase();

/** A digest that later commits and other clones share: of the origin's address or, without one, the first commit. */
export async function identityOf({ folder, head, prefix }: Checkout): Promise<string> {
  const { answer: origin } = await askGit(folder, "config", "--get", "remote.origin.url");
  const source = origin
    ? plainAddress(origin)
    : (await askGit(folder, "rev-list", "--first-parent", "--max-parents=0", head)).answer;
  return hash("sha256", `${source}\n${prefix}`);
}
