import { prepareUpdate } from "@floorforge/delivery";
import { connect } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";
import { note } from "../terminal/output.ts";

type UpdateOptions = FollowOptions & { onto?: string; budget?: number };

export default async function update(target: string, options: UpdateOptions): Promise<ExitStatus> {
  const wish = { target, onto: options.onto, budgetUsd: options.budget };
  const { connection, goal, command, notes } = await prepareUpdate(connect, wish);
  for (const line of notes) note(line);
  return (await continueGoal(connection, goal, command, options)).status;
}
