import { execa } from "execa";
import { askGit, askRemote } from "../repository/git.ts";

type PullRequest = {
  folder: string;
  branch: string;
  commit: string;
  onto: string | undefined;
  description: string;
  closes?: number | undefined;
};

/** Its address, or what kept it from being opened. */
type Opened = { url: string } | { problem: string };

async function remoteOf(folder: string): Promise<string | undefined> {
  const { answer: preferred } = await askGit(folder, "config", "--get", "remote.pushDefault");
  const remotes = (await askGit(folder, "remote")).answer?.split("\n").filter(Boolean) ?? [];
  return preferred ?? remotes.find((name) => name === "origin") ?? remotes[0];
}

/** Pushes the commit under the branch's name. A pull request that is `open` already only gets the new commits. */
export async function openPullRequest(
  { folder, branch, commit, onto, description, closes }: PullRequest,
  open?: string,
): Promise<Opened> {
  const gh = (args: string[], input = "") => execa("gh", args, { cwd: folder, input, reject: false });
  if ((await gh(["--version"])).failed) return { problem: "gh is not installed." };
  const remote = await remoteOf(folder);
  const push = remote
    ? await askRemote(folder, ["push", "--quiet", "--", remote, `${commit}:refs/heads/${branch}`])
    : undefined;
  if (push?.failed) return { problem: `git could not push to ${remote}: ${push.stderr}` };
  if (open) return { url: open };
  const [heading = "", ...body] = description.split("\n");
  if (closes) body.push(`\nCloses #${closes}`);
  const place = [`--head=${branch}`, ...(onto ? [`--base=${onto}`] : [])];
  const made = await gh(
    ["pr", "create", ...place, `--title=${heading.replace(/^# /, "")}`, "--body-file=-"],
    body.join("\n").trim(),
  );
  // A delivery that was cut short may have opened it.
  const url = made.failed ? /already exists:\s+(https?:\S+)/.exec(made.stderr)?.[1] : made.stdout.trim();
  return url === undefined ? { problem: made.stderr || "gh failed." } : { url };
}
