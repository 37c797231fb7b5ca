import { hash } from "node:crypto";
import { isDecision, needOf } from "@floorforge/client";
import { Answers, InputError, parseInput } from "@floorforge/contracts";
import { findGoal, rememberDestination, roundMeant } from "@floorforge/delivery/destination";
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
  const { round: named, ...given } = parseInput(Answers, {
    ...options,
    ...(pairs.length > 0 && { answers: byQuestion(pairs) }),
  });
  const connection = await connect();
  const goal = await findGoal(connection.api, name);
  if (!isDecision(needOf(goal))) {
    throw new InputError(`The goal is not waiting for answers or approval: see \`floorforge status ${goal.id}\`.`);
  }
  // With nothing given, following the goal shows what it asks.
  if (Object.keys(given).length === 0) return (await continueGoal(connection, goal, undefined, options)).status;
  const { home } = connection.settings;
  const digest = hash("sha256", JSON.stringify(given));
  const round = named ?? roundMeant(home, goal.id, digest);
  const { status } = await continueGoal(connection, goal, { name: "answers", ...given, round }, options);
  rememberDestination(home, goal.id, { answered: { digest, round } });
  return status;
}
