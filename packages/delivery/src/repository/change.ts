import { InputError, type ProjectSettings } from "@floorforge/contracts";
import { type Checkout, checkoutAt, openCheckout } from "./checkout.ts";
import { askingGit } from "./git.ts";
import { readCommittedSettings, readProjectSettings, settingsFileAt } from "./settings.ts";

export type Change = { base: Checkout; head: Checkout; settings: ProjectSettings | undefined };

const USUAL_BASES = ["origin/HEAD", "main", "master", "origin/main", "origin/master"];

/**
 * A change as a pull request shows it: from where `head` left `base`. Either may instead be a range, `A..B`.
 * A `foreign` one, such as a fork's, gets no secret.
 */
export async function openChange(
  path: string,
  refs: { base?: string | undefined; head?: string | undefined; foreign?: boolean },
): Promise<Change> {
  const now = await openCheckout(path);
  const ask = askingGit(now.folder);
  const find = (ref: string) => ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  const commitOf = async (ref: string) => (await find(ref)) ?? refuse(`There is no commit "${ref}" in ${now.top}.`);
  const range = [refs.base, refs.head].find((ref) => ref?.includes(".."))?.split(/\.{2,3}/);
  const [baseRef, headRef] = range ?? [refs.base, refs.head];
  const head = await commitOf(headRef || "HEAD");

  const usual = baseRef ? [] : await Promise.all(USUAL_BASES.map(find));
  const tip = baseRef ? await commitOf(baseRef) : usual.find(Boolean);
  if (!tip) refuse("The repository has no main or master branch. Say with --base where the change starts.");
  const base =
    (await ask("merge-base", tip, head)) ??
    refuse("The base and the head have no commit in common; in a shallow clone, fetch more.");
  const [before, after] = await Promise.all([checkoutAt(now, base), checkoutAt(now, head)]);
  if (before.tree === after.tree)
    refuse(
      "There is no change between the base and the head. Commit it, or name its start: --base HEAD~1 is the last commit.",
    );

  // A change must not choose how it is judged, so a file that either side has committed is read from the base.
  const [own, ...others] = await Promise.all([base, head, now.head].map((commit) => settingsFileAt(now, commit)));
  const local = own || others.some(Boolean) ? undefined : await readProjectSettings(now.folder);
  if (!refs.foreign) return { base: before, head: after, settings: local };
  // Setup has a network, and runs what the change's manifests say.
  const settings = { ...(local ?? (await readCommittedSettings(now, base))), setupSecrets: [] };
  return { base: before, head: after, settings };
}

function refuse(why: string): never {
  throw new InputError(why);
}
