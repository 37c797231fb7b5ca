import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import { GoalRequest, InputError, parseInput, type RepositoryGoalRequest } from "@floorforge/contracts";
import { inScratch } from "@floorforge/delivery";
import type { Destination } from "@floorforge/delivery/destination";
import { openBundle, openCheckout } from "@floorforge/delivery/repository";
import { type Asker, changeOf, githubText, prepareFeature, prepareProof } from "@floorforge/requests";
import type { Runtime } from "@floorforge/service";

type Read = { request: GoalRequest; destination?: Destination };

async function prepare(asker: Asker, folder: string, wish: RepositoryGoalRequest) {
  const { issue, text: added, budgetUsd: budget } = wish;
  const pr = wish.kind === "prove" ? wish.pr : undefined;
  if (pr && wish.kind === "prove" && (wish.base || wish.head))
    throw new InputError("pr: a pull request has its own base and head.");
  const checkout = await openCheckout(folder);
  const text = issue || pr ? await githubText(asker, checkout.folder, { issue, pr, added }) : added;
  if (!text) throw new InputError("text: say what is wanted, or name an issue.");
  return wish.kind === "prove"
    ? prepareProof(asker, await changeOf(folder, wish), { ...wish, text, budget })
    : prepareFeature(asker, checkout, { ...wish, text, budget, pr: wish.openPullRequest });
}

export async function readFolder(asker: Asker, path: string, wish: RepositoryGoalRequest): Promise<Read> {
  const folder = path.replace(/^~(?=\/|$)/, () => homedir());
  if (!isAbsolute(folder)) throw new InputError("folder: give its full path.");
  const { request, destination } = await prepare(asker, folder, wish);
  return { request: parseInput(GoalRequest, { ...request, attachments: wish.attachments }), destination };
}

/** Nothing of this machine's goes into the goal: no GitHub account, no git rules and no settings. */
export async function readBundle(runtime: Runtime, asker: Asker, wish: RepositoryGoalRequest): Promise<Read> {
  if (wish.issue || (wish.kind === "prove" ? wish.pr : wish.openPullRequest))
    throw new InputError("bundle: GitHub is reached only from a folder, with your own account.");
  const bytes = await runtime.store.uploads.take(`${wish.bundle}`);
  if (!bytes) throw new InputError("bundle: the upload is unknown or has expired. Upload it again.");
  return inScratch(async (scratch) => {
    // With nothing checked out, every file would be noted as uncommitted.
    const { request } = await prepare({ ...asker, note() {} }, await openBundle(bytes, scratch), wish);
    const repository = "repository" in request && { ...request.repository, gitRules: undefined };
    const own = { repository, settings: undefined, attachments: wish.attachments };
    return { request: parseInput(GoalRequest, { ...request, ...own }) };
  });
}
