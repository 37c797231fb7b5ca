import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, readFile, realpath, rm, stat } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "@floorforge/contracts";
import { execa } from "execa";

/**
 * Asks git about a folder without running git in it: its configuration could run any command.
 * Git sees a scratch repository, which holds copies of the trusted .gitignore files and of the folder's index.
 */
export class IgnoreRules {
  readonly #scratch: string;

  private constructor(scratch: string) {
    this.#scratch = scratch;
  }

  static async from(dir: string, ignoreFiles: string[]): Promise<IgnoreRules> {
    const rules = new IgnoreRules(await mkdtemp(join(tmpdir(), "floorforge-verify-")));
    await rules.#git(["init", "--quiet", "--template="]);
    for (const path of ignoreFiles) {
      await mkdir(dirname(join(rules.#scratch, path)), { recursive: true });
      await copyFile(join(dir, path), join(rules.#scratch, path));
    }
    return rules;
  }

  async ignored(entries: { path: string; isFolder: boolean }[]): Promise<Set<string>> {
    // Git looks at the disk to tell whether a pattern such as build/ applies.
    for (const { path, isFolder } of entries) if (isFolder) await mkdir(join(this.#scratch, path), { recursive: true });
    // "./" keeps a leading colon from being read as pathspec magic.
    const input = entries.map(({ path }) => `./${path}\0`).join("");
    const answers = await this.#git(["check-ignore", "--no-index", "--stdin", "-z"], input);
    return new Set(answers.map((path) => path.slice("./".length)));
  }

  /** The paths under `dir` that its repository tracks, if it is in one. */
  async tracked(dir: string): Promise<string[]> {
    const real = await realpath(dir);
    const repository = await findRepository(real);
    if (!repository) return [];
    for (const name of await readdir(repository.gitDir)) {
      if (/^(index|sharedindex\.\w+)$/.test(name))
        await copyFile(join(repository.gitDir, name), join(this.#scratch, ".git", name));
    }
    const prefix = real === repository.top ? "" : `${relative(repository.top, real).replaceAll(sep, "/")}/`;
    const paths = await this.#git([
      "-c",
      "core.sparseCheckout",
      "-c",
      "core.sparseCheckoutCone",
      "-c",
      "index.sparse",
      "ls-files",
      "--sparse",
      "-z",
    ]);
    return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  }

  async close(): Promise<void> {
    await rm(this.#scratch, { recursive: true, force: true });
  }

  async #git(args: string[], input = ""): Promise<string[]> {
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull };
    const options = { cwd: this.#scratch, env, extendEnv: false, input, reject: false };
    const { exitCode, stdout, stderr, shortMessage } = await execa(
      "git",
      ["-c", "core.ignoreCase=false", ...args],
      options,
    );
    // Exit 1 means that nothing is ignored.
    if (exitCode === 0 || exitCode === 1) return stdout.split("\0").filter(Boolean);
    throw new InputError(`Git could not tell which files are ignored: ${(stderr || shortMessage)?.split("\n")[0]}`);
  }
}

async function findRepository(top: string): Promise<{ top: string; gitDir: string } | undefined> {
  const dotGit = join(top, ".git");
  if (!existsSync(dotGit)) return dirname(top) === top ? undefined : findRepository(dirname(top));
  // In a linked work tree or a submodule, .git is a file that names the real folder.
  const pointer = (await stat(dotGit)).isFile() ? await readFile(dotGit, "utf8") : ".git";
  const gitDir = resolve(top, pointer.replace(/^gitdir:/, "").trim());
  return existsSync(gitDir) ? { top, gitDir } : undefined;
}
