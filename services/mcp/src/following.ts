import { resolve } from "node:path";
import { type Api, isDecision, needOf, newestGoals, proposalOf, watchGoal } from "@floorforge/client";
import { oneLine } from "@floorforge/contracts";
import { findGoal } from "@floorforge/delivery/destination";
import { loadInstallation } from "@floorforge/local-server";
import { isSkillFolder, verifyFolder, verifySkillFolder } from "@floorforge/verification";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { fetchResult } from "./fetching.ts";
import { GoalName, noteShown, toolResult, viewOf } from "./goal-view.ts";
import type { Means } from "./means.ts";
import { Path } from "./path.ts";
import { proposalText } from "./proposal-text.ts";

// Clients give up on a request after 60 s.
const LONGEST_WAIT_S = 50;

async function follow(api: Api, name: string, waitSeconds: number, cancelled: AbortSignal) {
  const stop = AbortSignal.any([cancelled, AbortSignal.timeout(Math.ceil(waitSeconds * 1000))]);
  let goal = await findGoal(api, name);
  await watchGoal(api, goal.id, stop, {
    goal(latest) {
      goal = latest;
    },
  });
  noteShown(goal);
  const need = needOf(goal);
  const proposal = isDecision(need) ? proposalText(await proposalOf(api, goal, need)) : undefined;
  return toolResult({ ...viewOf(goal), proposal });
}

export function addFollowingTools(server: McpServer, { connected, runner }: Means): void {
  server.registerTool(
    "list_goals",
    { description: "Lists the newest goals.", annotations: { readOnlyHint: true } },
    async () => {
      const { goals, more } = await connected(({ api }) => newestGoals(api));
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
    ({ goal, waitSeconds }, { mcpReq }) => connected(({ api }) => follow(api, goal, waitSeconds, mcpReq.signal)),
  );

  server.registerTool(
    "fetch_result",
    {
      description:
        "Delivers an ended goal: a project's folder, a feature's branch, a document or a skill. `notes` says where " +
        "it is, `howToRun` how to run it, and `proof` what was proven.",
      inputSchema: z.object({
        goal: GoalName,
        out: Path.optional().describe("Another place than the one that the goal was started with."),
      }),
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    ({ goal, out }) =>
      connected(async (connection) => fetchResult(connection, await findGoal(connection.api, goal), out)),
  );

  server.registerTool(
    "diff_goal",
    {
      description: "Shows what a goal has landed so far, or one floor's latest work, as a patch.",
      inputSchema: z.object({ goal: GoalName, floor: z.string().optional().describe("The floor's id.") }),
      annotations: { readOnlyHint: true },
    },
    ({ goal, floor }) =>
      connected(async ({ api }) => toolResult(await api.diff((await findGoal(api, goal)).id, floor))),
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
    async ({ folder: given, rerun }) => {
      const folder = resolve(given);
      const verify = isSkillFolder(folder) ? verifySkillFolder : verifyFolder;
      const { details: _, ...verdict } = await verify(loadInstallation(), folder, rerun ? runner : undefined);
      return toolResult({ ...verdict, folder });
    },
  );
}
