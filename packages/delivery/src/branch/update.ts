import { InputError } from "@floorforge/contracts";
import type { Checkout } from "../repository/checkout.ts";
import { askingGit } from "../repository/git.ts";
import { commitNow } from "./author.ts";

/** The commit that merges a base that has moved into `tip`. No branch has it until it is proven and delivered. */
export async function withBase(checkout: Checkout, branch: string, tip: string, onto: string): Promise<string> {
  const { top, prefix } = checkout;
  const ask = askingGit(top);
  const base = await ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${onto}^{commit}`);
  if (!base) throw new InputError(`There is no commit "${onto}" in ${top}.`);
  if ((await ask("merge-base", "--is-ancestor", base, tip)) !== undefined) return tip;
  // The goal keeps the rest of a monorepo as it first saw it, and would prove the merge against that.
  if (prefix && (await ask("diff", "--name-only", `${tip}...${base}`, "--", `:(exclude,literal)${prefix}`)))
    throw new InputError(`${onto} has changed outside ${prefix}. Merge it into ${branch}, and use floorforge prove.`);
  const tree = await ask("merge-tree", "--write-tree", tip, base);
  if (!tree)
    throw new InputError(
      `${branch} conflicts with ${onto}. Run \`git merge ${onto}\` on it, and then this command again.`,
    );
  return commitNow(checkout, { tree, parent: tip, merged: base, subject: `Merge ${onto}` });
}
