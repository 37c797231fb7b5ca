import { connect } from "../api/connect.ts";
import type { ExitStatus } from "../exit.ts";
import { rememberDestination } from "../goals/destination.ts";
import { findGoal } from "../goals/find.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";
import { kindOf } from "../kinds/index.ts";
import { canGoOn } from "../terminal/goal-lines.ts";

type ResumeOptions = FollowOptions & { budget?: number; out?: string };

export default async function resume(name: string, options: ResumeOptions): Promise<ExitStatus> {
  const connection = await connect();
  const goal = await findGoal(connection.api, name);
  if (options.out !== undefined) {
    const out = (await kindOf(goal)).checkOut(options.out, goal);
    rememberDestination(connection.settings.home, goal.id, { out });
  }
  // One that runs is only followed, and one that has ended is only delivered.
  const needsCommand = canGoOn(goal) || (goal.status === "running" && options.budget !== undefined);
  const command = needsCommand ? ({ name: "resume", budgetUsd: options.budget } as const) : undefined;
  return (await continueGoal(connection, goal, command, options)).status;
}
