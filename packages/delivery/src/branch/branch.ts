import { existsSync, readFileSync, rmSync } from "node:fs";
import { askGit, askingGit } from "../repository/git.ts";

// Git holds a branch's lock for a moment, so one that outlasts this wait has no holder.
const WAIT_FOR_LOCK = ["-c", "core.filesRefLockTimeout=2000"];

/** A delivery that was killed may have left git's lock, empty or with the commit that it meant to write. */
async function moveBranch(folder: string, branch: string, from: string, to: string) {
  const ref = `refs/heads/${branch}`;
  const move = () => askGit(folder, ...WAIT_FOR_LOCK, "update-ref", "-m", "floorforge feature", ref, to, from);
  const moved = await move();
  if (moved.answer !== undefined) return moved;
  const { answer: lock } = await askGit(folder, "rev-parse", "--path-format=absolute", "--git-path", `${ref}.lock`);
  if (!lock || !existsSync(lock) || !to.startsWith(readFileSync(lock, "utf8").trim())) return moved;
  rmSync(lock, { force: true });
  return move();
}

/**
 * Puts a commit on `floorforge/<slug>`, or on the first of -2, -3, … that is free. `own` is the branch that this goal
 * made before: it moves forward, unless that would drop the user's commits or change a checkout.
 */
export async function placeBranch(folder: string, slug: string, tip: string, own: string | undefined): Promise<string> {
  const ask = askingGit(folder);
  const tipOf = (branch: string) => ask("rev-parse", "--verify", "--quiet", `refs/heads/${branch}`);
  const holds = async (commit: string, part: string) =>
    (await ask("merge-base", "--is-ancestor", part, commit)) !== undefined;
  const isCheckedOut = (branch: string) => ask("for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`);
  // Git cannot have both a branch and a folder of branches by one name.
  const first = `floorforge${(await tipOf("floorforge")) ? "-" : "/"}${slug}`;

  for (let number = own ? 0 : 1; ; number++) {
    const branch = own && number === 0 ? own : first + (number > 1 ? `-${number}` : "");
    const now = await tipOf(branch);
    if (now && (await holds(now, tip))) return branch;
    if (now && (branch !== own || !(await holds(tip, now)) || (await isCheckedOut(branch)))) continue;
    const { answer, complaint } = await moveBranch(folder, branch, now ?? "", tip);
    if (answer !== undefined) return branch;
    // Another goal may have taken the name this moment.
    if ((await tipOf(branch)) === now) throw new Error(`git cannot make the branch ${branch}: ${complaint}`);
  }
}
