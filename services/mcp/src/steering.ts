import { isDecision, needOf, resumption } from "@floorforge/client";
import { Answers, type Command, type Goal, InputError } from "@floorforge/contracts";
import { prepareFix, prepareMessage, prepareUpdate } from "@floorforge/delivery";
import { findGoal } from "@floorforge/delivery/destination";
import { beginRevision, prepareRevision } from "@floorforge/requests";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { GoalName, goalResult, roundShown, toolResult } from "./goal-view.ts";
import type { Means } from "./means.ts";
import { Path } from "./path.ts";

const OneGoal = z.object({ goal: GoalName });
const NewBudget = z.number().positive().optional().describe("A new total for the goal, in US dollars.");

export function addSteeringTools(server: McpServer, { connected, asking }: Means): void {
  /** A goal for which there is no command to give is shown as it is. */
  const steer = (name: string, commandFor: (goal: Goal) => Command | undefined) =>
    connected(async ({ api }) => {
      const goal = await findGoal(api, name);
      const command = commandFor(goal);
      return goalResult(command ? await api.command(goal.id, command) : goal);
    });

  server.registerTool(
    "answer_goal",
    {
      description:
        "Gives a waiting goal the user's answers, choice, approval or feedback. Name the `round` in which it asked.",
      inputSchema: OneGoal.extend(Answers.shape),
      annotations: { destructiveHint: false },
    },
    ({ goal: name, round, ...given }) =>
      steer(name, (goal) => {
        if (!isDecision(needOf(goal))) throw new InputError("The goal is not waiting for answers or approval.");
        return Object.keys(given).length > 0
          ? { name: "answers", ...given, round: round ?? roundShown(goal.id) }
          : undefined;
      }),
  );

  server.registerTool(
    "fix_floor",
    {
      description:
        "Tries a blocked floor of an ended goal again, or mends a live one. Then follow it and fetch it again.",
      inputSchema: z.object({
        goal: Path.describe("The goal's id, or the path of its delivered folder."),
        floor: z.string().describe("The floor's id, or its number in the plan."),
        problem: z.string().optional().describe("What goes wrong, and how to see it. A live floor needs this."),
        budgetUsd: NewBudget,
      }),
      annotations: { destructiveHint: false },
    },
    ({ goal: target, ...wish }) =>
      connected(async (connection) => {
        const { goal, command, notes } = await prepareFix(async () => connection, { target, ...wish });
        return goalResult(await connection.api.command(goal.id, command), notes);
      }),
  );

  server.registerTool(
    "tell_goal",
    {
      description:
        "Gives a goal the user's correction or addition, while it runs or after it has ended. Then follow it and " +
        "fetch it again. Its `messages` say what each has changed.",
      inputSchema: z.object({
        goal: Path.describe("The goal's id, or the path of its delivered folder."),
        text: z.string().describe("The user's own words."),
        budgetUsd: NewBudget,
      }),
      annotations: { destructiveHint: false },
    },
    ({ goal: target, ...wish }) =>
      connected(async (connection) => {
        const { goal, command, notes } = await prepareMessage(async () => connection, { target, ...wish });
        return goalResult(await connection.api.command(goal.id, command), notes);
      }),
  );

  server.registerTool(
    "update_goal",
    {
      description: "Proves a delivered result again, with the user's own edits or on a base that has moved.",
      inputSchema: z.object({
        goal: Path.describe("The goal's id, or the path of its delivered folder."),
        onto: z.string().optional().describe("A branch to merge into the goal's branch first."),
        budgetUsd: NewBudget,
      }),
      annotations: { destructiveHint: false },
    },
    ({ goal: target, ...wish }) =>
      connected(async (connection) => {
        const { goal, command, notes } = await prepareUpdate(async () => connection, { target, ...wish });
        return goalResult(await connection.api.command(goal.id, command), notes);
      }),
  );

  server.registerTool(
    "revise_pull_request",
    {
      description:
        "Turns a pull request's review comments and failed checks into further proven commits. Then follow the " +
        "goal: fetch_result pushes them to the same branch.",
      inputSchema: z.object({
        pr: z.int().min(1),
        directory: Path.optional().describe("The repository. By default, the folder this server started in."),
        budgetUsd: NewBudget,
      }),
      annotations: { destructiveHint: false, openWorldHint: true },
    },
    async ({ pr, directory, budgetUsd: budget }) => {
      const { result: goal, notes } = await asking(directory, async (asker) =>
        beginRevision(await prepareRevision(asker, { target: `${pr}`, budget })),
      );
      return goal ? goalResult(goal, notes) : toolResult({ notes: notes.join("\n") });
    },
  );

  server.registerTool(
    "pause_goal",
    {
      description: "Stops a goal from spending until it is resumed.",
      inputSchema: OneGoal,
      annotations: { destructiveHint: false },
    },
    ({ goal }) => steer(goal, () => ({ name: "pause" })),
  );

  server.registerTool(
    "resume_goal",
    {
      description: "Lets a paused goal go on, or one that waits for its provider or for more budget.",
      inputSchema: OneGoal.extend({ budgetUsd: NewBudget }),
      annotations: { destructiveHint: false },
    },
    ({ goal, budgetUsd }) => steer(goal, (found) => resumption(found, budgetUsd)),
  );

  server.registerTool(
    "cancel_goal",
    {
      description: "Ends a goal for good. During a fix, drops only the fix.",
      inputSchema: OneGoal,
      annotations: { destructiveHint: true },
    },
    ({ goal }) => steer(goal, ({ status }) => (status === "cancelled" ? undefined : { name: "cancel" })),
  );
}
