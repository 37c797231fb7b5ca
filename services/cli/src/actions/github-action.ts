import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { hasEnded, InputError } from "@floorforge/contracts";
import { openCheckout } from "@floorforge/delivery/repository";
import {
  type Board,
  GitHub,
  issueWords,
  knowPushedBranches,
  type Order,
  openBoard,
  openPullChange,
  orderIn,
  pullWords,
} from "@floorforge/github";
import { prepareFeature, prepareProof } from "@floorforge/requests";
import type { CommonOptions } from "../command.ts";
import { ASKER } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type Followed, runGoal } from "../goals/follow.ts";
import { summaryLines } from "../terminal/goal-lines.ts";
import { printResult } from "../terminal/output.ts";
import { proofLines } from "../terminal/proof-lines.ts";

type ActionOptions = CommonOptions & { repo: string; budget?: number };

async function showEnding(board: Board, followed: Followed, notes: string[], head?: string): Promise<ExitStatus> {
  const { goal, proof, delivered } = followed;
  const opened = delivered.find((part) => part.what === "pull-request");
  const problem = delivered.find((part) => part.what === "pull-request-text")?.problem;
  const details = [...summaryLines(goal), ...(proof ? proofLines(proof) : []), ...notes, ...(problem ? [problem] : [])];
  const news = { details, commit: head ?? opened?.commit, pullRequest: opened?.url };
  if (problem) await board({ ...news, state: "error", headline: "Proven, but no pull request was opened" });
  else if (goal.status === "met") await board({ ...news, state: "success", headline: "Proven" });
  else if (hasEnded(goal.status)) await board({ ...news, state: "failure", headline: "Not proven" });
  else await board({ ...news, state: "error", headline: "Stopped before a verdict" });
  return problem ? EXIT.failed : followed.status;
}

async function carryOut(github: GitHub, order: Order, options: ActionOptions): Promise<ExitStatus> {
  const { thread } = order;
  const board = await openBoard(github, thread.number, process.env);
  const pull = order.command === "prove" ? await github.pull(thread.number) : undefined;
  const commit = pull?.head.sha;
  await board({ state: "pending", headline: pull ? "Proving" : "Building", commit });
  try {
    const { text, notes } = await (pull ? pullWords : issueWords)(github, thread, order);
    if (pull) {
      const change = await openPullChange(github.folder, pull);
      const followed = await runGoal(await prepareProof(ASKER, change, { ...options, text, pr: pull.number }), options);
      return await showEnding(board, followed, notes, commit);
    }
    await knowPushedBranches(github.folder);
    const wish = { ...options, text, yes: true, pr: true, issue: thread.number };
    const prepared = await prepareFeature(ASKER, await openCheckout(github.folder), wish);
    return await showEnding(board, await runGoal(prepared, options), notes);
  } catch (error) {
    // Secrets are masked in the run's log, but not in a comment.
    const details = [error instanceof InputError ? error.message : "The run's log has the cause."];
    await board({ state: "error", headline: "Stopped before a verdict", details, commit });
    throw error;
  }
}

export default async function githubAction(options: ActionOptions): Promise<ExitStatus> {
  // The log shows other people's text, which the runner must not take for its commands.
  if (!options.json) console.log(`::stop-commands::${randomUUID()}`);
  const github = new GitHub((await openCheckout(resolve(options.repo))).folder);
  const order = await orderIn(github, process.env);
  if (typeof order !== "string") return carryOut(github, order, options);
  printResult(options, { skipped: order }, [`Nothing has started. ${order}`]);
  return EXIT.ok;
}
