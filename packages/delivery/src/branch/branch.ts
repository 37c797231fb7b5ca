import { askGit, askingGit } from "../repository/git.ts";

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
    const { answer, complaint } = await askGit(
      folder,
      "update-ref",
      "-m",
      "floorforge feature",
      `refs/heads/${branch}`,
      tip,
      now ?? "",
    );
    if (answer !== undefined) return branch;
    // Another goal may have taken the name this moment.
    if ((await tipOf(branch)) === now) throw new Error(`git cannot make the branch ${branch}: ${complaint}`);
  }
}
