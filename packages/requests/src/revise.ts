import { isRefusal } from "@floorforge/client";
import { type Command, type Goal, InputError } from "@floorforge/contracts";
import { prepareMessage } from "@floorforge/delivery";
import { destinationOf, findGoal, goalsWithDestination, hasSoundDestination } from "@floorforge/delivery/destination";
import { askGit, checkoutAt, openCheckout } from "@floorforge/delivery/repository";
import type { GitHub, Pull } from "@floorforge/github";
import type { Connection } from "@floorforge/local-server";
import type { Asker } from "./asker.ts";
import { prepareFeature } from "./feature.ts";
import { type Prepared, submit } from "./submit.ts";

/** `target` is a pull request's number in the asker's repository, or a goal that opened one. */
export type ReviewWish = { target: string; budget?: number | undefined };

/** A goal to start, or one to go on with. With nothing new there is no command, and maybe no goal. */
export type Revision = { start: Prepared } | { connection: Connection; goal?: Goal; command?: Command };

const pullRequestOf = (home: string, goalId: string) => destinationOf(home, goalId).feature?.pullRequest;

async function openPull({ api, settings: { home } }: Connection, directory: string, target: string) {
  const { GitHub } = await import("@floorforge/github");
  if (/^#?\d+$/.test(target)) {
    const github = new GitHub((await openCheckout(directory)).folder);
    return { github, pull: await github.pull(Number(target.replace("#", ""))) };
  }
  const { id } = await findGoal(api, target);
  const [{ out }, url] = [destinationOf(home, id), pullRequestOf(home, id)?.opened?.url];
  if (!out || !url) throw new InputError(`Goal ${id} has opened no pull request from this machine. Give its number.`);
  const github = new GitHub(out);
  const pull = await github.pull(Number(url.split("/").at(-1)));
  if (pull.html_url === url) return { github, pull };
  throw new InputError(`gh finds ${pull.html_url}, not ${url}. Choose the repository: gh repo set-default`);
}

/** This machine's goals on a pull request: the newest that has all its commits, and those whose work it holds. */
async function goalsOn(
  { api, settings: { home } }: Connection,
  { folder }: GitHub,
  { html_url, head }: Pull,
  asker: Asker,
) {
  const holds = async (commit: string, part: string) =>
    (await askGit(folder, "merge-base", "--is-ancestor", part, commit)).answer !== undefined;
  const [current, landed]: [Goal[], Goal[]] = [[], []];
  for (const id of goalsWithDestination(home)) {
    if (!hasSoundDestination(home, id, (text) => asker.note(text))) continue;
    const { opened, pushed } = pullRequestOf(home, id) ?? {};
    if (opened?.url !== html_url || !pushed) continue;
    const goal = await api.goal(id).catch((error) => (isRefusal(error, 404) ? undefined : Promise.reject(error)));
    if (!goal || goal.status === "cancelled" || goal.status === "failed") continue;
    if (await holds(pushed, head.sha)) current.push(goal);
    if (goal.status === "met" && (await holds(head.sha, pushed))) landed.push(goal);
  }
  return { own: current.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).at(-1), landed };
}

/**
 * What is new on a pull request goes to the goal that made it. If none here did, or someone has pushed since,
 * it is a feature that starts from the last commit there. Either pushes to the same branch once it is met.
 */
export async function prepareRevision(asker: Asker, { target, budget }: ReviewWish): Promise<Revision> {
  const { fetchPull, reviewWords } = await import("@floorforge/github");
  const connection = await asker.connect({ needsModels: false });
  const { github, pull } = await openPull(connection, asker.directory, target);
  const { number, head, base } = pull;
  if (pull.state !== "open") throw new InputError(`Pull request ${number} is closed.`);
  if (head.repo?.full_name !== base.repo.full_name)
    throw new InputError(
      `Pull request ${number} is a fork's, so nothing is pushed to it. Use prove --pr ${number} --fix.`,
    );
  await fetchPull(github.folder, pull);

  const { own, landed } = await goalsOn(connection, github, pull, asker);
  const said = ({ text, messages = [] }: Goal) => [text, ...messages.map((message) => message.text)];
  const { text, notes } = await reviewWords(github, pull, [...landed, ...(own ? [own] : [])].flatMap(said));
  for (const line of notes) asker.note(line);
  if (!text) return { connection, ...(own && { goal: own }) };
  if (own) {
    const told = await prepareMessage(async () => connection, { target: own.id, text, budgetUsd: budget });
    for (const line of told.notes) asker.note(line);
    // Two commands that read the goal at once send one id, which counts once.
    const id = `review-${(own.messages?.length ?? 0) + 1}`;
    return { connection, goal: own, command: { ...told.command, id } as Command };
  }
  const checkout = await checkoutAt(await openCheckout(github.folder), head.sha);
  const prepared = await prepareFeature(asker, checkout, { text, budget, yes: true });
  const opened = { branch: head.ref, url: pull.html_url };
  const feature = { head: head.sha, pullRequest: { withForge: false, onto: undefined, pushed: head.sha, opened } };
  return { start: { ...prepared, destination: { ...prepared.destination, feature } } };
}

/** For a face that leaves the goal running. */
export async function beginRevision(revision: Revision): Promise<Goal | undefined> {
  if ("start" in revision) return submit(revision.start);
  const { connection, goal, command } = revision;
  return goal && command ? connection.api.command(goal.id, command) : goal;
}
