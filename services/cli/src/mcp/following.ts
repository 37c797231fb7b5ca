import { setTimeout as sleep } from "node:timers/promises";
import { type Goal, hasEnded, InputError, oneLine } from "@floorforge/contracts";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { connect } from "../api/connect.ts";
import { findGoal } from "../goals/find.ts";
import { kindOf } from "../kinds/index.ts";
import { canGoOn } from "../terminal/goal-lines.ts";
import { printable } from "../terminal/output.ts";
import { runCommand, toolResult } from "./command-line.ts";
import { GoalName, goalResult, viewOf } from "./goal-view.ts";
import { Path } from "./path.ts";

// Clients give up on a request after 60 s.
const LONGEST_WAIT_S = 50;
const POLL_MS = 500;

async function follow(name: string, waitSeconds: number, signal: AbortSignal) {
  const deadline = Date.now() + waitSeconds * 1000;
  const connection = await connect();
  let goal = await findGoal(connection.api, name);
  while (goal.status === "running" && Date.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal });
    goal = await connection.api.goal(goal.id, signal);
  }
  const asks = goal.waitingFor === "answers" || goal.waitingFor === "approval";
  const proposal = asks ? await (await kindOf(goal)).proposal?.(connection, goal) : undefined;
  return toolResult({ ...viewOf(goal), proposal: proposal && printable(proposal.join("\n")) });
}

export function addFollowingTools(server: McpServer): void {
  server.registerTool(
    "list_goals",
    { description: "Lists the newest goals.", annotations: { readOnlyHint: true } },
    async () => {
      const { goals, more } = (await runCommand({ command: ["status"] })).document as { goals: Goal[]; more: boolean };
      const rows = goals.map(({ id, kind, text, status, waitingFor, spentUsd, budgetUsd, createdAt }) => {
        return { id, kind, text: oneLine(text, 120), status, waitingFor, spentUsd, budgetUsd, createdAt };
      });
      return toolResult({ goals: rows, more });
    },
  );

  server.registerTool(
    "follow_goal",
    {
      description: "Waits until a goal ends or needs someone, or the time is up. Gives its state and what it asks.",
      inputSchema: z.object({
        goal: GoalName,
        waitSeconds: z.number().min(0).max(LONGEST_WAIT_S).default(LONGEST_WAIT_S).describe("0 only looks."),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ goal, waitSeconds }, { mcpReq }) => follow(goal, waitSeconds, mcpReq.signal),
  );

  server.registerTool(
    "fetch_result",
    {
      description:
        "Delivers an ended goal: a project's folder, a feature's branch, a document or a skill. `notes` says where " +
        "it is and how to run it.",
      inputSchema: z.object({
        goal: GoalName,
        out: Path.optional().describe("Another place than the one that the goal was started with."),
      }),
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ goal: name, out }) => {
      const goal = await findGoal((await connect()).api, name);
      // `resume` delivers an ended goal, but would set any other going.
      if (!hasEnded(goal.status) || canGoOn(goal))
        throw new InputError(`The goal is ${goal.status}, and has no result yet. ${viewOf(goal).next}`);
      return goalResult({ command: ["resume"], flags: { out }, operands: [goal.id] });
    },
  );

  server.registerTool(
    "verify_result",
    {
      description: "Checks the signed receipt of a delivered project or skill against its files.",
      inputSchema: z.object({
        folder: Path,
        rerun: z.boolean().optional().describe("Also runs its checks again in a sandbox, which may take minutes."),
      }),
      annotations: { readOnlyHint: true },
    },
    async ({ folder, rerun }) =>
      toolResult((await runCommand({ command: ["verify"], flags: { rerun }, operands: [folder] })).document),
  );
}
