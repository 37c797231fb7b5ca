import { type Goal, InputError } from "@floorforge/contracts";
import { destinationOf } from "../destination.ts";
import { openCheckout } from "../repository/checkout.ts";
import { askingGit } from "../repository/git.ts";
import { authorIn } from "./author.ts";
import { gitIn } from "./trees.ts";

/** Merges the branch that has moved on into the goal's, without touching a file. */
export async function mergeBase(home: string, goal: Goal, onto: string): Promise<void> {
  const { out, feature } = destinationOf(home, goal.id);
  if (!out || !feature?.branch || feature.trunk !== goal.trunk)
    throw new InputError(`The goal has no branch with its latest result here. Fetch it: floorforge resume ${goal.id}`);
  const { branch } = feature;
  const checkout = await openCheckout(out);
  const { top, prefix } = checkout;
  const ask = askingGit(top);
  const commitOf = async (ref: string) => {
    const commit = await ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
    if (!commit) throw new InputError(`There is no commit "${ref}" in ${top}.`);
    return commit;
  };
  const [tip, base] = await Promise.all([commitOf(`refs/heads/${branch}`), commitOf(onto)]);
  if ((await ask("merge-base", "--is-ancestor", base, tip)) !== undefined) return;
  // The goal keeps the rest of a monorepo as it first saw it, and would prove the merge against that.
  if (prefix && (await ask("diff", "--name-only", `${tip}...${base}`, "--", `:(exclude,literal)${prefix}`)))
    throw new InputError(`${onto} has changed outside ${prefix}. Merge it into ${branch}, and use floorforge prove.`);
  const byHand = `Run \`git merge ${onto}\` on it, and then this command again.`;
  if (await ask("for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`))
    throw new InputError(`${branch} is checked out. ${byHand}`);
  const tree = await ask("merge-tree", "--write-tree", tip, base);
  if (!tree) throw new InputError(`${branch} conflicts with ${onto}. ${byHand}`);
  const author = await authorIn(
    checkout,
    `${await ask("rev-parse", "--path-format=absolute", "--git-path", "objects")}`,
  );
  const change = { subject: `Merge ${onto}`, kind: "chore", area: "all" } as const;
  const merge = await author({
    tree,
    parent: tip,
    merged: base,
    seconds: `${Math.floor(Date.now() / 1000)}`,
    ...change,
  });
  await gitIn(top)(["update-ref", "-m", "floorforge update", `refs/heads/${branch}`, merge, tip]);
}
