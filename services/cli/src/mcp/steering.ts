import { Answers } from "@floorforge/contracts";
import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { GoalName, goalResult } from "./goal-view.ts";
import { Path } from "./path.ts";

const OneGoal = z.object({ goal: GoalName });
const NewBudget = z.number().positive().optional().describe("A new total for the goal, in US dollars.");

export function addSteeringTools(server: McpServer): void {
  server.registerTool(
    "answer_goal",
    {
      description: "Gives a waiting goal the user's answers, choice, approval or feedback.",
      inputSchema: OneGoal.extend(Answers.shape),
      annotations: { destructiveHint: false },
    },
    ({ goal, answers = {}, ...flags }) =>
      goalResult({
        command: ["answer"],
        flags: { ...flags, detach: true },
        operands: [goal, ...Object.entries(answers).map(([id, text]) => `${id}=${text}`)],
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
    ({ goal, floor, problem, budgetUsd }) =>
      goalResult({
        command: ["fix"],
        flags: { budget: budgetUsd, detach: true },
        operands: [goal, floor, ...(problem ? [problem] : [])],
      }),
  );

  server.registerTool(
    "pause_goal",
    {
      description: "Stops a goal from spending until it is resumed.",
      inputSchema: OneGoal,
      annotations: { destructiveHint: false },
    },
    ({ goal }) => goalResult({ command: ["pause"], operands: [goal] }),
  );

  server.registerTool(
    "resume_goal",
    {
      description: "Lets a paused goal go on, or one that waits for its provider or for more budget.",
      inputSchema: OneGoal.extend({ budgetUsd: NewBudget }),
      annotations: { destructiveHint: false },
    },
    ({ goal, budgetUsd }) =>
      goalResult({ command: ["resume"], flags: { budget: budgetUsd, detach: true }, operands: [goal] }),
  );

  server.registerTool(
    "cancel_goal",
    { description: "Ends a goal for good.", inputSchema: OneGoal, annotations: { destructiveHint: true } },
    ({ goal }) => goalResult({ command: ["cancel"], operands: [goal] }),
  );
}
