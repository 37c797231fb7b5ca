import type { Goal } from "@floorforge/contracts";
import { connect } from "../api/connect.ts";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus, exitStatusOf } from "../exit.ts";
import { destinationOf } from "../goals/destination.ts";
import { findGoal } from "../goals/find.ts";
import { duration, table } from "../terminal/format.ts";
import { liveShare, nextStep, spending, statusWord, summaryLines } from "../terminal/goal-lines.ts";
import { printableLine, printResult } from "../terminal/output.ts";

const NEWEST = 20;

function listLines(goals: Goal[]): string[] {
  if (goals.length === 0) return ['There is no goal yet. Start one with: floorforge build "…"'];
  const age = ({ createdAt }: Goal) => `${duration(Date.now() - Date.parse(createdAt))} ago`;
  const row = (goal: Goal) => [goal.id, goal.kind, statusWord(goal.status), liveShare(goal), spending(goal), age(goal)];
  return table(goals.map((goal) => [...row(goal), goal.slug])).flatMap((line, index) => {
    const goal = goals[index] as Goal;
    if (goal.status !== "waiting") return [line];
    const cause = goal.waitingFor === "provider" && goal.reason ? [`  ${printableLine(goal.reason)}`] : [];
    return [line, ...cause, `  ${nextStep(goal)}`];
  });
}

export default async function status(
  name: string | undefined,
  options: CommonOptions & { all?: boolean },
): Promise<ExitStatus> {
  const { api, settings } = await connect();
  if (name !== undefined) {
    const goal = await findGoal(api, name);
    const { out } = destinationOf(settings.home, goal.id);
    const lines = [...summaryLines(goal), out && `Destination: ${out}`, nextStep(goal)];
    printResult(
      options,
      goal,
      lines.flatMap((line) => line ?? []),
    );
    return exitStatusOf(goal.status);
  }
  const found: Goal[] = [];
  for await (const goal of api.allGoals(options.all ? undefined : NEWEST + 1)) {
    if (found.push(goal) > NEWEST && !options.all) break;
  }
  const goals = options.all ? found : found.slice(0, NEWEST);
  const more = found.length > goals.length;
  printResult(options, { goals, more }, [
    ...listLines(goals),
    ...(more ? ["For older goals: floorforge status --all"] : []),
  ]);
  return EXIT.ok;
}
