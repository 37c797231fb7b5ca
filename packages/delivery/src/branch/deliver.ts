import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Goal, titleOf } from "@floorforge/contracts";
import type { Connection } from "@floorforge/local-server";
import { blockedFloor, type Courier, type Delivered } from "../delivered.ts";
import { destinationOf, rememberDestination } from "../destination.ts";
import { landedEdits } from "../edits.ts";
import { openCheckout } from "../repository/checkout.ts";
import { askGit } from "../repository/git.ts";
import { fetchBundle, inScratch } from "../scratch.ts";
import { placeBranch } from "./branch.ts";
import { type Grafting, graft } from "./graft.ts";
import { openPullRequest } from "./pull-request.ts";

export const asBranch: Courier = {
  // Whether it holds the goal's files is seen at delivery, before anything is written.
  checkOut: (out) => resolve(out),

  async deliver(connection, goal) {
    const delivered = await deliverBranch(connection, goal);
    if (goal.plan) delivered.push({ what: "keys", plan: await connection.api.plan(goal.id) });
    if (goal.trunk !== goal.base) delivered.push({ what: "receipt" });
    return [...delivered, ...blockedFloor(goal)];
  },
};

/** Puts the goal's proven work on a branch, on top of the commit that it started from. */
async function deliverBranch(connection: Connection, goal: Goal): Promise<Delivered[]> {
  const { home } = connection.settings;
  const { id, base, trunk } = goal;
  if (!base || !trunk || trunk === base) return [];
  const { out, feature } = destinationOf(home, id);
  if (!out) return [{ what: "no-repository" }];
  const now = await openCheckout(out);
  const head = feature?.head ?? now.head;
  return inScratch(async (scratch) => {
    const work = {
      bundle: await fetchBundle(connection.api, id, "changes", scratch),
      base,
      trunk,
      edits: landedEdits(home, goal),
    };
    const commitFor: CommitFor = (pullRequest) => graft({ ...now, head }, { ...work, pullRequest }, scratch);
    const tip = await commitFor();
    const branch = await placeBranch(now.folder, goal.slug, tip, feature?.branch);
    rememberDestination(home, id, { feature: { ...feature, head, branch, trunk, tip } });
    const compared = ["diff-tree", "-r", "--name-only", "--diff-filter=d", head, tip, "--", ".forge/report.md"];
    const hasReport = Boolean((await askGit(now.folder, ...compared)).answer);
    const place = { folder: now.folder, branch };
    const pullRequest = goal.kind === "prove" ? [] : [await deliverPullRequest(connection, goal, place, commitFor)];
    return [{ what: "branch", ...place, head, hasReport }, ...pullRequest];
  });
}

type CommitFor = (pullRequest?: Grafting["pullRequest"]) => Promise<string>;

async function deliverPullRequest(
  { api, settings: { home } }: Connection,
  goal: Goal,
  place: { folder: string; branch: string },
  commitFor: CommitFor,
): Promise<Delivered> {
  const description = goal.pullRequest
    ? await api.artifact(goal.id, goal.pullRequest)
    : `# ${titleOf(goal.text, 72)}\n\n${goal.text}\n`;
  const file = join(home, "pull-requests", `${encodeURIComponent(goal.id)}.md`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, description);
  const saved = { what: "pull-request-text", file } as const;
  const { feature } = destinationOf(home, goal.id);
  const wanted = feature?.pullRequest;
  if (!wanted) return saved;
  if (goal.status !== "met") return { ...saved, unmet: true };
  const commit = await commitFor({ withForge: wanted.withForge, pushed: wanted.pushed });
  // A pull request keeps its branch, whatever name the result has had to take here.
  const branch = wanted.opened?.branch ?? place.branch;
  // A push may succeed though the pull request does not open.
  const pushed = { ...wanted, pushed: commit };
  rememberDestination(home, goal.id, { feature: { ...feature, pullRequest: pushed } });
  const result = await openPullRequest(
    { ...place, branch, commit, onto: wanted.onto, closes: wanted.closes, description },
    wanted.opened?.url,
  );
  if ("problem" in result) return { ...saved, problem: result.problem };
  const opened = { branch, url: result.url };
  rememberDestination(home, goal.id, { feature: { ...feature, pullRequest: { ...pushed, opened } } });
  return { what: "pull-request", url: result.url, commit };
}
