import { join, posix } from "node:path";
import { withScratch, writeWhole } from "../git/folder.ts";
import { runGit } from "../git/process.ts";
import type { LocalRepository } from "../local.ts";
import { filePath } from "../paths.ts";
import type { CommitId } from "../types.ts";
import { listFiles } from "./files.ts";

export async function ignored(local: LocalRepository, commit: CommitId, paths: string[]): Promise<Set<string>> {
  const files = await listFiles(local, commit);
  const tracked = new Set(files.map(({ path }) => path));
  const rules = files.filter(({ path, mode }) => posix.basename(path) === ".gitignore" && mode.startsWith("100"));
  // "./" keeps a leading colon from being read as pathspec magic.
  const question = (path: string) => `./${filePath(path)}${path.endsWith("/") ? "/" : ""}`;
  const untracked = paths.filter((path) => !tracked.has(filePath(path)));
  if (rules.length === 0 || untracked.length === 0) return new Set();

  const input = untracked.map((path) => `${question(path)}\0`).join("");
  const ask = async (workTree: string) => {
    for (const { path, oid } of rules) writeWhole(join(workTree, filePath(path)), (await local.read(oid)).body);
    const args = ["check-ignore", "--no-index", "--stdin", "-z"];
    return (await runGit(local.dir, args, { input, workTree, mayExitOne: true })).toString().split("\0");
  };
  const key = `ignored ${JSON.stringify(rules)} ${input}`;
  const answers = new Set(await local.rememberList(key, () => withScratch(local.dir, ask)));
  return new Set(untracked.filter((path) => answers.has(question(path))));
}
