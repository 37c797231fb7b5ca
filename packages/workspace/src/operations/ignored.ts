import { withScratch } from "../git/folder.ts";
import { runGit } from "../git/process.ts";
import { layOut, ruleFiles } from "../git/rules.ts";
import type { LocalRepository } from "../local.ts";
import { filePath } from "../paths.ts";
import type { CommitId, Home } from "../types.ts";
import { listFiles } from "./files.ts";

export async function ignored(
  local: LocalRepository,
  commit: CommitId,
  paths: string[],
  home: Home = {},
  trackedIn = commit,
) {
  const files = await listFiles(local, commit);
  const uploaded = home.commit ? await listFiles(local, home.commit) : [];
  const own = trackedIn === commit ? files : await listFiles(local, trackedIn);
  const tracked = new Set([...own, ...uploaded].map(({ path }) => path));
  const rules = await ruleFiles(local, files, ".gitignore", home);
  const { prefix = "", exclude = "" } = home.gitRules ?? {};
  // "./" keeps a leading colon from being read as pathspec magic.
  const question = (path: string) => `./${prefix}${filePath(path)}${path.endsWith("/") ? "/" : ""}`;
  const untracked = paths.filter((path) => !tracked.has(filePath(path)));
  if ((rules.length === 0 && !exclude) || untracked.length === 0) return new Set<string>();

  const input = untracked.map((path) => `${question(path)}\0`).join("");
  const ask = async (workTree: string) => {
    const gitDir = layOut(local, workTree, rules, { exclude });
    const args = ["check-ignore", "--no-index", "--stdin", "-z"];
    return (await runGit(gitDir, args, { input, workTree, mayExitOne: true })).toString().split("\0");
  };
  const key = `ignored ${JSON.stringify([exclude, ...rules.map(({ path, content }) => [path, `${content}`])])} ${input}`;
  const answers = new Set(await local.rememberList(key, () => withScratch(local.dir, ask)));
  return new Set(untracked.filter((path) => answers.has(question(path))));
}
