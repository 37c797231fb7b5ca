import { openAsBlob } from "node:fs";
import { hasResult } from "@floorforge/client";
import { type Edits, editsFloorOf, type Goal, InputError } from "@floorforge/contracts";
import type { Connection } from "@floorforge/local-server";
import { withBase } from "./branch/update.ts";
import { destinationOf, rememberDestination, type SentEdits } from "./destination.ts";
import { printableLine } from "./printable.ts";
import { goalInFolder } from "./project/folder.ts";
import { gitIn } from "./project/git.ts";
import { type Checkout, openCheckout, uncommittedPaths } from "./repository/checkout.ts";
import { askingGit } from "./repository/git.ts";
import { packCheckout } from "./repository/pack.ts";
import { inScratch } from "./scratch.ts";
import { commitEdits } from "./uncommitted.ts";

type Delivery = {
  checkout: Checkout;
  given: string;
  ref: string;
  trunk: string;
  branch: string | undefined;
  isPushed: boolean;
};

type Lacking = { place: string; why: string };

const REBASED = "its history lacks the goal's latest result, as after a rebase. `floorforge prove` proves it as it is.";
const notFetched = (id: string) => `the goal has a newer result. Fetch it: floorforge resume ${id}`;

/**
 * Where the goal's latest result was delivered: the commit that it was given as, and the ref that has gone on from it.
 * `lacking` names a place that has not gone on from it, so that the user's edits there cannot be told apart, and why.
 */
async function latestDelivery(
  home: string,
  { id, status, trunk }: Goal,
): Promise<{ delivery?: Delivery; lacking?: Lacking }> {
  const { out, feature } = destinationOf(home, id);
  if (!out || !trunk || !hasResult(status)) return {};
  const [given, ref] = feature ? [feature.tip, `refs/heads/${feature.branch}`] : [trunk, "HEAD"];
  if (!given || (!feature && goalInFolder(out) !== id)) return {};
  const ask = askingGit(out);
  const isLatest = !feature || feature.trunk === trunk;
  if (!isLatest || (await ask("merge-base", "--is-ancestor", given, ref)) === undefined) {
    const lacking = { place: printableLine(feature?.branch ?? out, 500), why: isLatest ? REBASED : notFetched(id) };
    return (await ask("rev-parse", "--verify", ref)) ? { lacking } : {};
  }
  const checkout = await openCheckout(out);
  return { delivery: { checkout, given, ref, trunk, branch: feature?.branch, isPushed: !!feature?.pullRequest } };
}

const noteOn = (what: string, paths: string[] = []) =>
  paths.length > 0 ? [`${what}: ${printableLine(paths.join(", "), 500)}`] : [];

/** Uploads what the user has made of the goal's latest delivery, if anything, with the base `onto` merged in. */
export async function uploadEdits(
  { api, settings: { home } }: Connection,
  goal: Goal,
  onto?: string,
): Promise<{ edits?: Edits; notes: string[] }> {
  const { delivery, lacking } = await latestDelivery(home, goal);
  if (onto && lacking) throw new InputError(`${lacking.place} cannot be brought up to date: ${lacking.why}`);
  if (onto && !delivery?.branch)
    throw new InputError(`The goal has no branch with its latest result here. Fetch it: floorforge resume ${goal.id}`);
  if (!delivery)
    return { notes: lacking ? [`Any edits of yours in ${lacking.place} are left out: ${lacking.why}`] : [] };
  const { checkout, given, ref, trunk, branch, isPushed } = delivery;
  const ask = askingGit(checkout.folder);
  return inScratch(async (scratch) => {
    const current = await ask("symbolic-ref", "--quiet", "HEAD");
    const isCheckedOut = !branch || current === ref;
    // What was never committed must not be published in a pull request.
    const isAtHand = current && !isPushed && isCheckedOut;
    // In the user's own repository, a file that git does not track may have nothing to do with the goal.
    const found = isAtHand ? await commitEdits(checkout, { untracked: !branch }, scratch) : undefined;
    const open = found?.taken;
    const notes = noteOn("Uncommitted edits that seem to hold a key are left out", found?.withheld);
    if (isCheckedOut && !found) {
      const why = isPushed ? "only commits reach a pull request" : "git is busy, in a merge or on no branch";
      notes.push(...noteOn(`Your uncommitted edits are left out, as ${why}`, await uncommittedPaths(checkout)));
    }
    const own = open?.commit ?? `${await ask("rev-parse", ref)}`;
    const head = onto && branch ? await withBase(checkout, branch, own, onto) : own;
    const [before, tree] = await Promise.all([given, head].map((one) => ask("rev-parse", `${one}:${checkout.prefix}`)));
    if (!tree || tree === before) return { notes };

    const { commit, file } = await packCheckout({ ...checkout, head, tree }, scratch);
    const floor = editsFloorOf({ commit });
    if (goal.floors.some(({ id }) => id === floor)) return { notes };
    const upload = await api.upload(await openAsBlob(file));
    // No branch holds these commits yet, and git would in time prune them.
    if (open || head !== own) await gitIn(checkout.folder).must("update-ref", `refs/floorforge/${goal.id}`, head);
    const sent = { floor, head, onto: trunk, uncommitted: open && { on: checkout.head, staged: open.staged } };
    rememberDestination(home, goal.id, { edits: [...(destinationOf(home, goal.id).edits ?? []), sent] });
    notes.push(...noteOn("Your uncommitted edits are taken in", open?.paths));
    return { edits: { upload: upload.id, commit, onto: trunk }, notes };
  });
}

/** The latest of the user's edits that the trunk holds. A delivery goes on top of them. */
export const landedEdits = (home: string, { id, floors }: Goal): SentEdits | undefined =>
  destinationOf(home, id).edits?.findLast(({ floor }) =>
    floors.some(
      ({ id, status, history = [] }) =>
        id === floor && (status === "live" || history.some(({ ending }) => ending === "live")),
    ),
  );
