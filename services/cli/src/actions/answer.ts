import { isDecision, needOf } from "@floorforge/client";
import { Answers, InputError, parseInput } from "@floorforge/contracts";
import { findGoal, roundShown } from "@floorforge/delivery/destination";
import { connect } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";

type AnswerOptions = FollowOptions & Pick<Answers, "approve" | "feedback" | "choice" | "round">;

function byQuestion(pairs: string[]): Record<string, string> {
  const answers = new Map<string, string>();
  for (const pair of pairs) {
    const [, id, text = ""] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(pair) ?? [];
    if (!id) throw new InputError(`"${pair}" is not an answer: write it as ID=TEXT, or use --feedback.`);
    if (answers.has(id)) throw new InputError(`The question ${id} is answered twice.`);
    answers.set(id, text);
  }
  return Object.fromEntries(answers);
}

export default async function answer(name: string, pairs: string[], options: AnswerOptions): Promise<ExitStatus> {
  const { round, ...given } = parseInput(Answers, {
    ...options,
    ...(pairs.length > 0 && { answers: byQuestion(pairs) }),
  });
  const connection = await connect();
  const goal = await findGoal(connection.api, name);
  if (!isDecision(needOf(goal))) {
    throw new InputError(`The goal is not waiting for answers or approval: see \`floorforge status ${goal.id}\`.`);
  }
  // With nothing given, following the goal shows what it asks.
  const command =
    Object.keys(given).length > 0
      ? ({ name: "answers", ...given, round: round ?? roundShown(connection.settings.home, goal.id) } as const)
      : undefined;
  return (await continueGoal(connection, goal, command, options)).status;
}
