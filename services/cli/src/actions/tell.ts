import { prepareMessage } from "@floorforge/delivery";
import { connect } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";
import { note } from "../terminal/output.ts";

type TellOptions = FollowOptions & { file?: string; budget?: number };

export default async function tell(target: string, words: string[], options: TellOptions): Promise<ExitStatus> {
  const wish = { target, text: await goalText(words, options.file), budgetUsd: options.budget };
  const { connection, goal, command, notes } = await prepareMessage(connect, wish);
  for (const line of notes) note(line);
  return (await continueGoal(connection, goal, command, options)).status;
}
