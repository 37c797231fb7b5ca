import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Goal } from "@floorforge/contracts";
import type { Connection } from "../api/connect.ts";
import { destinationOf, rememberDestination } from "../goals/destination.ts";
import { type Checkout, openCheckout } from "../repository/checkout.ts";
import { askGit } from "../repository/git.ts";
import { shellWord } from "../terminal/format.ts";
import { printableLine } from "../terminal/output.ts";
import { placeBranch } from "./branch.ts";
import { type Grafted, graft } from "./graft.ts";
import { openPullRequest } from "./pull-request.ts";

async function fetchCommits(
  { api }: Connection,
  id: string,
  checkout: Checkout,
  ends: { base: string; trunk: string },
) {
  const scratch = mkdtempSync(join(tmpdir(), "floorforge-"));
  try {
    const bundle = join(scratch, "changes.bundle");
    await api.saveBundle(id, bundle, "changes");
    return await graft(checkout, { bundle, ...ends }, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Puts the goal's proven work on a branch, on top of the commit that it started from. */
export async function deliverBranch(connection: Connection, goal: Goal): Promise<string[]> {
  const { home } = connection.settings;
  const { id, base, trunk } = goal;
  if (!base || !trunk || trunk === base) return [];
  const { out, feature } = destinationOf(home, id);
  if (!out) return [`To put the result on a branch: floorforge resume ${id} --out YOUR-REPOSITORY`];
  const now = await openCheckout(out);
  const head = feature?.head ?? now.head;
  const grafted = await fetchCommits(connection, id, { ...now, head }, { base, trunk });
  const branch = await placeBranch(now.folder, goal.slug, grafted.tip, feature?.branch);
  rememberDestination(home, id, { feature: { ...feature, head, branch } });
  const git = `git -C ${shellWord(now.folder)}`;
  const { answer: report } = await askGit(now.folder, "rev-parse", "--verify", `${grafted.tip}:./.forge/report.md`);
  return [
    "",
    `Branch: ${branch}, on top of ${head.slice(0, 8)}. Your files are as you left them.`,
    `To see it: ${git} diff ${head.slice(0, 8)} ${branch} -- . ':!.forge'`,
    ...(report && grafted.tip !== grafted.withoutForge ? [`Report: ${git} show ${branch}:./.forge/report.md`] : []),
    ...(await pullRequestLines(connection, goal, { folder: now.folder, branch }, grafted)),
  ];
}

async function pullRequestLines(
  { api, settings: { home } }: Connection,
  goal: Goal,
  place: { folder: string; branch: string },
  { tip, withoutForge }: Grafted,
): Promise<string[]> {
  const description = goal.pullRequest
    ? await api.artifact(goal.id, goal.pullRequest)
    : `# ${printableLine(goal.text, 72)}\n\n${goal.text}\n`;
  const file = join(home, "pull-requests", `${encodeURIComponent(goal.id)}.md`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, description);
  const saved = `Pull request description: ${file}`;
  const { feature } = destinationOf(home, goal.id);
  const wanted = feature?.pullRequest;
  if (!wanted) return [saved];
  if (goal.status !== "met") return [saved, "No pull request was opened, as the goal is not met."];
  const commit = wanted.withForge ? tip : withoutForge;
  const open = wanted.opened?.branch === place.branch ? wanted.opened.url : undefined;
  const result = await openPullRequest({ ...place, commit, onto: wanted.onto, description }, open);
  if ("problem" in result) return [saved, `No pull request was opened: ${printableLine(result.problem)}`];
  const opened = { branch: place.branch, url: result.url };
  rememberDestination(home, goal.id, { feature: { ...feature, pullRequest: { ...wanted, opened } } });
  return [`Pull request: ${printableLine(result.url)}`];
}
