import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError, MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from "@floorforge/contracts";
import { ExecaError, execa } from "execa";
import type { Checkout } from "./checkout.ts";
import { askGit, readGit } from "./git.ts";

// Nothing of the user's is in it, and equal files give an equal commit.
const AUTHOR = "Floorforge <floorforge@localhost> 946684800 +0000";
export const rootCommit = (tree: string): string =>
  `tree ${tree}\nauthor ${AUTHOR}\ncommitter ${AUTHOR}\n\nThe repository as it was\n`;

// Searching for deltas and compressing hard take longer than sending the bytes.
const PACK = ["pack-objects", "--revs", "--stdout", "--quiet", "--window=0", "--compression=1"];

async function* withinLimit(pack: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const part of pack) {
    size += part.length;
    if (size > MAX_UPLOAD_BYTES) throw new InputError(UPLOAD_TOO_LARGE);
    yield part;
  }
}

export const objectsOf = async (folder: string): Promise<string> =>
  `${(await askGit(folder, "rev-parse", "--path-format=absolute", "--git-path", "objects")).answer}`;

/** A folder for new objects, from which git can also read the repository's own. So it writes nothing there. */
export async function borrowObjects({ folder }: Checkout, scratch: string): Promise<string> {
  const objects = join(scratch, "objects");
  mkdirSync(join(objects, "info"), { recursive: true });
  writeFileSync(join(objects, "info", "alternates"), `${await objectsOf(folder)}\n`);
  return objects;
}

/** Packs the checkout's tree under a commit with no parent, so that no history goes with it. */
export const packCheckout = async (checkout: Checkout, scratch: string) =>
  packTree(checkout, await borrowObjects(checkout, scratch), scratch);

export async function packTree(checkout: Pick<Checkout, "folder" | "tree">, objects: string, scratch: string) {
  const variables = { GIT_OBJECT_DIRECTORY: objects };
  const git = (command: string[], input: string) => {
    const { args, options } = readGit(checkout.folder, command, variables);
    return execa("git", args, { ...options, input, buffer: { stdout: command !== PACK } });
  };
  const file = join(scratch, "repository.pack");
  try {
    const made = await git(["hash-object", "-t", "commit", "-w", "--stdin"], rootCommit(checkout.tree));
    const commit = String(made.stdout);
    await pipeline(git(PACK, `${commit}\n`).readable(), withinLimit, createWriteStream(file));
    return { commit, file };
  } catch (error) {
    if (error instanceof ExecaError) throw new InputError(`git cannot pack ${checkout.folder}: ${error.stderr}`);
    throw error;
  }
}
