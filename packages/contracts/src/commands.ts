import { z } from "zod";
import { Edits } from "./edits.ts";
import { BudgetUsd } from "./requests.ts";

const UserText = z.string().trim().min(1, "is empty").max(20_000, "is over the limit of 20,000 characters");

export const Resume = z.object({ budgetUsd: BudgetUsd.optional() });

export const Answers = z.object({
  approve: z.boolean().optional().describe("True accepts what the goal proposes."),
  feedback: UserText.optional().describe("Sends the proposal back, with what to change."),
  choice: z.string().max(200).optional().describe("Picks one of several proposals."),
  answers: z.record(z.string(), UserText).optional().describe("Answers to the goal's questions, by question id."),
  round: z
    .int()
    .min(1)
    .optional()
    .describe("The goal's `round` when it asked; by default the last that you were shown. Any other is refused."),
});
export type Answers = z.infer<typeof Answers>;

export const Fix = z.object({
  floor: z.union([z.string().min(1), z.int()]).describe("A floor's id, or its number in the plan, from 1."),
  problem: UserText.optional().describe("What is wrong; a live floor needs one."),
  budgetUsd: BudgetUsd.optional(),
  edits: Edits.optional(),
});
export type Fix = z.infer<typeof Fix>;

export const MAX_MESSAGE_CHARACTERS = 20_000;

export const Message = z.object({
  text: z
    .string()
    .max(MAX_MESSAGE_CHARACTERS)
    .refine((text) => text.trim() !== "", "the message is empty")
    .describe("A correction or an addition. It joins the goal's text word for word."),
  id: z.string().min(1).max(200).optional().describe("A message that is sent again under the same id counts once."),
  budgetUsd: BudgetUsd.optional(),
  edits: Edits.optional(),
});
export type Message = z.infer<typeof Message>;

/** What a person can ask of a goal: `POST /v1/goals/:id/<name>`. */
export const Command = z.discriminatedUnion("name", [
  z.object({ name: z.literal("pause") }),
  z.object({ name: z.literal("cancel") }),
  Resume.extend({ name: z.literal("resume") }),
  Answers.extend({ name: z.literal("answers") }),
  Message.extend({ name: z.literal("messages") }),
  Resume.extend({ name: z.literal("edits"), edits: Edits }),
  Fix.extend({ name: z.literal("fix") }),
]);
export type Command = z.infer<typeof Command>;
