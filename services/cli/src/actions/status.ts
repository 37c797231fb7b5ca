import { newestGoals } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import {
  destinationOf,
  findGoal,
  hasSoundDestination,
  isUndelivered,
  noteShown,
} from "@floorforge/delivery/destination";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus, exitStatusOf } from "../exit.ts";
import { duration, table } from "../terminal/format.ts";
import { liveShare, nextStep, spending, statusWord, summaryLines } from "../terminal/goal-lines.ts";
import { printableLine, printResult, warn } from "../terminal/output.ts";

const stepFor = (goal: Goal, undelivered: boolean) =>
  undelivered ? `Its result is undelivered. To deliver it: floorforge resume ${goal.id}` : nextStep(goal);

function listLines(goals: Goal[], undelivered: Goal[]): string[] {
  if (goals.length === 0) return ['There is no goal yet. Start one with: floorforge build "…"'];
  const age = ({ createdAt }: Goal) => `${duration(Date.now() - Date.parse(createdAt))} ago`;
  const row = (goal: Goal) => [goal.id, goal.kind, statusWord(goal.status), liveShare(goal), spending(goal), age(goal)];
  return table(goals.map((goal) => [...row(goal), goal.slug])).flatMap((line, index) => {
    const goal = goals[index] as Goal;
    if (goal.status !== "waiting" && !undelivered.includes(goal)) return [line];
    const cause = goal.waitingFor === "provider" && goal.reason ? [`  ${printableLine(goal.reason)}`] : [];
    return [line, ...cause, `  ${stepFor(goal, undelivered.includes(goal))}`];
  });
}

export default async function status(
  name: string | undefined,
  options: CommonOptions & { all?: boolean },
): Promise<ExitStatus> {
  const { api, settings } = await connect();
  const noteIfSound = (goal: Goal) => {
    const isSound = hasSoundDestination(settings.home, goal.id, warn);
    if (isSound) noteShown(settings.home, goal);
    return isSound;
  };
  if (name !== undefined) {
    const goal = await findGoal(api, name);
    const isSound = noteIfSound(goal);
    const out = isSound ? destinationOf(settings.home, goal.id).out : undefined;
    const lines = [
      ...summaryLines(goal),
      out && `Destination: ${out}`,
      stepFor(goal, isSound && isUndelivered(settings.home, goal)),
    ];
    printResult(
      options,
      goal,
      lines.flatMap((line) => line ?? []),
    );
    return exitStatusOf(goal.status);
  }
  const { goals, more, leftOut } = await newestGoals(api, options.all ? Number.POSITIVE_INFINITY : undefined);
  const undelivered = goals.filter(noteIfSound).filter((goal) => isUndelivered(settings.home, goal));
  if (leftOut) warn(leftOut);
  printResult(options, { goals, more, leftOut }, [
    ...(leftOut && goals.length === 0 ? [] : listLines(goals, undelivered)),
    ...(more ? ["For older goals: floorforge status --all"] : []),
  ]);
  return EXIT.ok;
}
