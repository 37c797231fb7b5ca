import { execa } from "execa";

/** Reads a user's repository. Without optional locks, even `git status` leaves the index as it is. */
export function readGit(folder: string, args: string[], variables: Record<string, string> = {}) {
  // Variables such as GIT_DIR, set when we run from a hook, would point at another repository.
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG|EXEC|CEILING)/.test(name));
  const env = { ...Object.fromEntries(inherited), LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", ...variables };
  const settings = ["--no-replace-objects", "-c", "core.fsmonitor=false"];
  return { args: [...settings, ...args], options: { cwd: folder, env, extendEnv: false } };
}

/** Git's answer; undefined, with its complaint, when it says no. */
export async function askGit(folder: string, ...question: string[]) {
  const { args, options } = readGit(folder, question);
  const { failed, stdout, stderr, shortMessage } = await execa("git", args, { ...options, reject: false });
  return { answer: failed ? undefined : stdout, complaint: stderr || shortMessage || "" };
}

/** Asks in one folder, where only the answer matters. */
export const askingGit =
  (folder: string) =>
  async (...question: string[]): Promise<string | undefined> =>
    (await askGit(folder, ...question)).answer;

/** Fetches or pushes, with the user's means of signing in. */
export async function askRemote(folder: string, command: string[]): Promise<{ failed: boolean; stderr: string }> {
  const signIn = Object.entries(process.env).filter(([name]) => /^GIT_(SSH|SSL|ASKPASS|TERMINAL_PROMPT)/.test(name));
  const { args, options } = readGit(folder, command, Object.fromEntries(signIn) as Record<string, string>);
  return execa("git", args, { ...options, stdin: "ignore", reject: false });
}
