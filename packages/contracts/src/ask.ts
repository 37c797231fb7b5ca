import { z } from "zod";
import { AGENTS, type AgentName } from "./agents.ts";
import { BudgetUsd, CommonOrder, CommonRequest } from "./requests.ts";

/** One question to one agent. It is a goal, so that it is budgeted, journalled and resumed like any other. */
export const AskRequest = CommonRequest.extend({
  kind: z.literal("ask"),
  agent: z.enum(AGENTS),
  budgetUsd: BudgetUsd.default(2),
});

export const AskOrder = CommonOrder.extend({ kind: z.literal("ask"), agent: z.enum(AGENTS) });
export type AskOrder = z.infer<typeof AskOrder>;

const answer = { input: z.object({}), result: z.object({ answer: z.string() }) };

export const ASK_TASKS = Object.fromEntries(AGENTS.map((agent) => [`${agent}.answer`, answer])) as Record<
  `${AgentName}.answer`,
  typeof answer
>;
