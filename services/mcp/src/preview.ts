import { findGoal } from "@floorforge/delivery/destination";
import type { Previews } from "@floorforge/requests";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { GoalName, toolResult } from "./goal-view.ts";
import type { Means } from "./means.ts";

// Clients give up on a request after 60 s.
const WAIT_MS = 45_000;

export function addPreviewTool(server: McpServer, { connected }: Means, previews: Previews): void {
  server.registerTool(
    "preview_goal",
    {
      description:
        "Runs an ended goal's web project in a sandbox, in place of any earlier preview, and gives its `url`.",
      inputSchema: z.object({
        goal: GoalName,
        command: z.string().optional().describe("Starts its server; by default the goal's `howToRun`."),
        stop: z.boolean().optional().describe("Ends the preview instead."),
      }),
      annotations: { destructiveHint: false },
    },
    async ({ goal, command, stop }) => {
      if (stop) return previews.close().then(() => toolResult({ stopped: true }));
      const { url } = await connected(async (connection) =>
        previews.open(connection, await findGoal(connection.api, goal), { command, waitMs: WAIT_MS }),
      );
      return toolResult(url ? { url } : { next: "It does not listen yet. Call preview_goal again." });
    },
  );
}
