import { existsSync } from "node:fs";
import { readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@floorforge/contracts";
import { initBare, withScratch } from "../git/folder.ts";
import { isObjectId } from "../git/objects.ts";
import { GitFailure, runGit } from "../git/process.ts";
import type { LocalRepository } from "../local.ts";
import type { CommitId, PackStore } from "../types.ts";

/** Faults that real repositories have, and that do no harm where no submodule is ever fetched. */
const TOLERATED = ["zeroPaddedFilemode", "badFilemode", "missingEmail", "badEmail", "badTimezone", "gitmodulesUrl"];

export async function importPack(local: LocalRepository, packs: PackStore, commit: CommitId, pack: Buffer) {
  if (!isObjectId(commit)) throw new InputError("The uploaded repository's commit is not a full SHA-1 id.");
  // In an empty repository, so that nothing already here can make an incomplete pack look whole.
  await withScratch(local.dir, async (quarantine) => {
    initBare(quarantine);
    await verify(quarantine, commit, pack);
    const names = await readdir(join(quarantine, "objects/pack"));
    // Git finds a pack by its index, so that moves last.
    for (const name of names.sort((a, b) => Number(a.endsWith(".idx")) - Number(b.endsWith(".idx")))) {
      await rename(join(quarantine, "objects/pack", name), join(local.dir, "objects/pack", name));
    }
  });
  await packs.put(commit, pack, []);
  local.markPresent(commit);
}

async function verify(gitDir: string, commit: CommitId, pack: Buffer): Promise<void> {
  const strict = `--strict=${TOLERATED.map((fault) => `${fault}=ignore`).join(",")}`;
  try {
    await runGit(gitDir, ["index-pack", "--stdin", strict], { input: pack });
  } catch (error) {
    const ourFault = !(error instanceof GitFailure) || !existsSync(join(gitDir, "HEAD"));
    if (ourFault || /No space left|No such file|SIGKILL/.test(error.message)) throw error;
    throw new InputError(`The uploaded repository is damaged, incomplete or unsafe: ${error.message}`);
  }
  const found = (await runGit(gitDir, ["cat-file", "--batch"], { input: `${commit}\n` })).toString();
  if (!found.startsWith(`${commit} commit `)) throw new InputError(`The upload does not hold the commit ${commit}.`);
  if (found.split("\n", 3)[2]?.startsWith("parent ")) throw new InputError("The uploaded commit must have no parent.");
}
