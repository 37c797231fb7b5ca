import { z } from "zod";
import { AttachedFiles } from "./attachments.ts";
import { Fix, Message, Resume } from "./commands.ts";
import { Goal } from "./goal.ts";
import { BudgetUsd, GoalText } from "./requests.ts";

const Name = z
  .string()
  .min(1)
  .max(4096)
  .regex(/^[^\0]*$/, "holds a NUL character");
const Thread = z.int().min(1);

const Source = z.object({
  folder: Name.optional().describe("A repository on the gateway's machine, by its full path."),
  bundle: Name.optional().describe("In place of `folder`: the id of an upload that is a git bundle."),
  text: GoalText.optional(),
  issue: Thread.optional().describe("A GitHub issue, whose words come before `text`. Needs `folder`."),
  attachments: AttachedFiles.optional(),
  budgetUsd: BudgetUsd.default(20),
});

/** A feature or a proof, for a caller without git: the gateway reads the repository as the command line would. */
export const RepositoryGoalRequest = z.discriminatedUnion("kind", [
  Source.extend({
    kind: z.literal("feature"),
    yes: z.boolean().optional(),
    thorough: z.boolean().optional(),
    openPullRequest: z.boolean().optional().describe("Opens one when the result is delivered. Needs `folder`."),
  }),
  Source.extend({
    kind: z.literal("prove"),
    base: Name.optional(),
    head: Name.optional(),
    pr: Thread.optional().describe("A pull request, in place of `base` and `head`. Needs `folder`."),
    fix: z.boolean().optional(),
  }),
]);
export type RepositoryGoalRequest = z.infer<typeof RepositoryGoalRequest>;
export type RepositoryGoalInput = z.input<typeof RepositoryGoalRequest>;

/** Where a goal's result goes on the gateway's machine. All is missing for a goal that has no place there. */
export const LocalPlace = z.object({
  folder: z.string().optional(),
  branch: z.string().optional(),
  pullRequest: z.string().optional(),
});
export type LocalPlace = z.infer<typeof LocalPlace>;

/** What the commands of these names do with a goal's folder or branch. */
export const LocalCommand = z.discriminatedUnion("name", [
  z.object({ name: z.literal("deliver") }),
  Fix.omit({ edits: true }).extend({ name: z.literal("fix") }),
  Message.omit({ edits: true }).extend({ name: z.literal("messages") }),
  Resume.extend({ name: z.literal("update"), onto: Name.optional() }),
  Resume.extend({ name: z.literal("revise") }),
]);
export type LocalCommand = z.infer<typeof LocalCommand>;

export const NotedGoal = z.object({ goal: Goal, notes: z.array(z.string()).describe("What the user should know.") });
export type NotedGoal = z.infer<typeof NotedGoal>;

export const PreviewRequest = z.object({
  command: Name.optional().describe("Starts the result's server; by default the goal's `howToRun`."),
});

export const Preview = z.object({
  url: z.string().optional().describe("Missing until the server listens: ask again."),
});
export type Preview = z.infer<typeof Preview>;
