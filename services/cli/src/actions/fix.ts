import { prepareFix } from "@floorforge/delivery";
import { connect } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";
import { note } from "../terminal/output.ts";

type FixOptions = FollowOptions & { budget?: number };

export default async function fix(
  target: string,
  floor: string,
  words: string[],
  options: FixOptions,
): Promise<ExitStatus> {
  const wish = { target, floor, problem: words.join(" "), budgetUsd: options.budget };
  const { connection, goal, command, notes } = await prepareFix(connect, wish);
  for (const line of notes) note(line);
  return (await continueGoal(connection, goal, command, options)).status;
}
