import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";

// One NUL byte in a comment would make git call such a file binary, and hide it from reviewers and the scan.
const SOURCE_TYPES = "js mjs cjs jsx ts mts cts tsx py go rs rb php java kt c h cpp sh".split(" ");

/** Overrides the trees' own attributes, which could drop files from an archive or hide a change from a diff. */
const ATTRIBUTES = [
  "* -export-ignore -export-subst -text -eol -ident -filter -working-tree-encoding !diff !merge\n",
  ...SOURCE_TYPES.map((type) => `*.${type} diff\n`),
].join("");

/** What `git init --bare` does, without a process, and safely while others use the repository. */
export function initBare(gitDir: string): void {
  mkdirSync(gitDir, { recursive: true, mode: 0o700 });
  for (const folder of ["objects/pack", "refs"]) mkdirSync(join(gitDir, folder), { recursive: true });
  writeWhole(join(gitDir, "info/attributes"), ATTRIBUTES);
  writeWhole(join(gitDir, "HEAD"), "ref: refs/heads/main\n");
}

/** Synchronous, as these files are small and a trip through the thread pool costs more than the write. */
export function writeWhole(path: string, content: Buffer | string): void {
  const draft = join(dirname(path), `tmp_${randomUUID()}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** The folder is inside the repository, so that one left by a crash goes when the repository does. */
export async function withScratch<T>(gitDir: string, use: (dir: string) => Promise<T>): Promise<T> {
  const dir = join(gitDir, `scratch-${randomUUID()}`);
  mkdirSync(dir);
  try {
    return await use(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
