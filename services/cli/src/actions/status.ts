import { newestGoals } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import { destinationOf, findGoal, isUndelivered, noteShown } from "@floorforge/delivery/destination";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus, exitStatusOf } from "../exit.ts";
import { duration, table } from "../terminal/format.ts";
import { liveShare, nextStep, spending, statusWord, summaryLines } from "../terminal/goal-lines.ts";
import { printableLine, printResult, warn } from "../terminal/output.ts";

const stepFor = (home: string, goal: Goal) =>
  isUndelivered(home, goal) ? `Its result is undelivered. To deliver it: floorforge resume ${goal.id}` : nextStep(goal);

function listLines(home: string, goals: Goal[]): string[] {
  if (goals.length === 0) return ['There is no goal yet. Start one with: floorforge build "…"'];
  const age = ({ createdAt }: Goal) => `${duration(Date.now() - Date.parse(createdAt))} ago`;
  const row = (goal: Goal) => [goal.id, goal.kind, statusWord(goal.status), liveShare(goal), spending(goal), age(goal)];
  return table(goals.map((goal) => [...row(goal), goal.slug])).flatMap((line, index) => {
    const goal = goals[index] as Goal;
    if (goal.status !== "waiting" && !isUndelivered(home, goal)) return [line];
    const cause = goal.waitingFor === "provider" && goal.reason ? [`  ${printableLine(goal.reason)}`] : [];
    return [line, ...cause, `  ${stepFor(home, goal)}`];
  });
}

export default async function status(
  name: string | undefined,
  options: CommonOptions & { all?: boolean },
): Promise<ExitStatus> {
  const { api, settings } = await connect();
  if (name !== undefined) {
    const goal = await findGoal(api, name);
    noteShown(settings.home, goal);
    const { out } = destinationOf(settings.home, goal.id);
    const lines = [...summaryLines(goal), out && `Destination: ${out}`, stepFor(settings.home, goal)];
    printResult(
      options,
      goal,
      lines.flatMap((line) => line ?? []),
    );
    return exitStatusOf(goal.status);
  }
  const { goals, more, leftOut } = await newestGoals(api, options.all ? Number.POSITIVE_INFINITY : undefined);
  for (const goal of goals) noteShown(settings.home, goal);
  if (leftOut) warn(leftOut);
  printResult(options, { goals, more, leftOut }, [
    ...(leftOut && goals.length === 0 ? [] : listLines(settings.home, goals)),
    ...(more ? ["For older goals: floorforge status --all"] : []),
  ]);
  return EXIT.ok;
}
