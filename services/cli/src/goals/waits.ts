import type { Command, Goal } from "@floorforge/contracts";
import type { Connection } from "../api/connect.ts";
import { dollars } from "../command.ts";
import type { Kind } from "../kinds/index.ts";
import { usd } from "../terminal/format.ts";
import { spending, suggestedBudget } from "../terminal/goal-lines.ts";
import { note } from "../terminal/output.ts";
import { askChoice, askText, canAsk } from "../terminal/prompts.ts";

async function offerMoreBudget(goal: Goal): Promise<Command | undefined> {
  const choice = await askChoice(goal.reason ?? `The next step does not fit the budget (${spending(goal)} spent).`, {
    raise: "Raise the budget",
    leave: "Leave the goal waiting",
  });
  if (choice !== "raise") return undefined;
  const problem = (answer: string) => {
    try {
      return dollars(answer) > goal.budgetUsd ? undefined : `It must be above ${usd(goal.budgetUsd)}.`;
    } catch (error) {
      return (error as Error).message;
    }
  };
  const amount = await askText("New total, in US dollars", { initialValue: `${suggestedBudget(goal)}`, problem });
  return amount === undefined ? undefined : { name: "resume", budgetUsd: dollars(amount) };
}

/** Shows what a waiting goal needs and, on a terminal, asks for it. Gives the command that lets it go on. */
export async function resolveWait(connection: Connection, goal: Goal, kind: Kind): Promise<Command | undefined> {
  if (goal.waitingFor === "budget") return canAsk() && !goal.capped ? offerMoreBudget(goal) : undefined;
  if (goal.waitingFor !== "approval" && goal.waitingFor !== "answers") return undefined;
  const proposal = await kind.proposal?.(connection, goal);
  if (proposal) note(["", ...proposal].join("\n"));
  const answers = canAsk() ? await kind.ask?.(connection, goal) : undefined;
  return answers && { name: "answers", ...answers };
}
