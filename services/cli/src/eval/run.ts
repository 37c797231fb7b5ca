import { setTimeout as sleep } from "node:timers/promises";
import { type Goal, type GoalEvent, hasEnded, messageOf, oneLine } from "@floorforge/contracts";
import pLimit from "p-limit";
import type { Connection } from "../api/connect.ts";
import { Refusal } from "../api/http.ts";
import { tryCommand } from "../goals/follow.ts";
import { usd } from "../terminal/format.ts";
import { canGoOn } from "../terminal/goal-lines.ts";
import { note, printableLine } from "../terminal/output.ts";
import type { Due } from "./forecast.ts";
import { outcomeOf } from "./report.ts";
import { OUTCOME_WORDS } from "./report-lines.ts";
import type { Results } from "./results.ts";
import { runningMinutes, scoreGoal } from "./score.ts";
import { submit } from "./submit.ts";

const POLL_MS = 500;

type Run = { connection: Connection; results: Results; interrupted: AbortSignal };

const tell = ({ task, arm }: Due, text: string) => note(printableLine(`[${task.name}, ${arm}] ${text}`, 600));

export async function runTrials(run: Run, due: Due[], jobs: number): Promise<void> {
  const { results, interrupted } = run;
  const hasGoal = ({ task, arm }: Due) => Number(results.find(task, arm)?.goalId !== undefined);
  let providerIsDown = false;
  // Goals that exist come first: after a crash they are still running, and count against `jobs`.
  const queue = due.toSorted((a, b) => hasGoal(b) - hasGoal(a));
  await pLimit(jobs).map(queue, async (trial) => {
    try {
      if (interrupted.aborted) return await pauseLeftover(run, trial);
      if (providerIsDown && !hasGoal(trial)) return;
      const goal = await follow(run, trial, await begin(run, trial));
      providerIsDown ||= goal.waitingFor === "provider";
      await conclude(run, trial, goal);
    } catch (error) {
      results.update(trial.task, trial.arm, { whyUnscored: oneLine(messageOf(error), 500) });
      tell(trial, `not scored: ${messageOf(error)}`);
    }
  });
}

async function pauseLeftover({ connection, results }: Run, { task, arm }: Due): Promise<void> {
  const { goalId, status } = results.find(task, arm) ?? {};
  if (goalId && status === "running") await tryCommand(connection.api, goalId, { name: "pause" });
}

/** Goes on with the trial's goal, or starts one. */
async function begin({ connection, results }: Run, due: Due): Promise<Goal> {
  const { api } = connection;
  const { task, arm } = due;
  const { budgetUsd } = results;
  const { goalId } = results.update(task, arm, { whyUnscored: undefined });
  if (!goalId) {
    const goal = await submit(connection, results, due);
    tell(due, `goal ${goal.id} has started`);
    return goal;
  }
  const goal = await api.goal(goalId).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    throw new Error(`Goal ${goalId} is not at this gateway. If it was removed, start another evaluation with --name.`);
  });
  if (!canGoOn(goal) && (hasEnded(goal.status) || goal.budgetUsd === budgetUsd)) return goal;
  tell(due, `goal ${goal.id} goes on`);
  results.update(task, arm, { status: "running" });
  return tryCommand(api, goal.id, { name: "resume", budgetUsd });
}

async function follow({ connection: { api }, interrupted }: Run, due: Due, start: Goal): Promise<Goal> {
  let goal = start;
  let shown = "";
  while (goal.status === "running") {
    if (interrupted.aborted) return tryCommand(api, goal.id, { name: "pause" });
    const stages = [...new Set(goal.tasks)].join(", ");
    if (stages && stages !== shown) tell(due, `${stages} (${usd(goal.spentUsd)} so far)`);
    shown = stages;
    await sleep(POLL_MS);
    goal = await api.goal(goal.id);
  }
  return goal;
}

async function conclude({ connection, results, interrupted }: Run, due: Due, goal: Goal): Promise<void> {
  const { task, arm } = due;
  const { id, status, spentUsd, cost, reason = "Interrupted." } = goal;
  if (status === "cancelled") {
    results.update(task, arm, { goalId: undefined, status: undefined, spentUsd: 0, minutes: 0 });
    throw new Error(`Goal ${id} was cancelled after spending ${usd(spentUsd)}. The next run starts a new one.`);
  }
  const events: GoalEvent[] = [];
  await connection.api.events(id, { follow: false }, (event) => events.push(event));
  // A failure that `resume` can try again is the platform's. A final one, such as a plan that never works, is the model's.
  const ended = hasEnded(status) && !canGoOn(goal);
  const models = Object.keys(cost.byModel);
  results.update(task, arm, { status, ended, spentUsd, models, minutes: runningMinutes(events) });
  if (!ended) throw new Error(goal.waitingFor === "budget" ? `Out of budget; raise --budget. ${reason}` : reason);

  const score = interrupted.aborted ? undefined : await scoreGoal(connection, task, goal);
  // Ctrl-C also reaches the sandbox, where it would look like a failing test.
  if (!score || interrupted.aborted) throw new Error("Interrupted before its hidden tests had run.");
  results.update(task, arm, { score });
  tell(due, `${OUTCOME_WORDS[arm][outcomeOf(status, score)]}, ${usd(spentUsd)}`);
}
