import { resolve } from "node:path";
import { PAPERS } from "@floorforge/contracts";
import { askBlueprint, askQuestions, choiceLines, questionLines } from "../features/asking.ts";
import { deliverBranch } from "../features/deliver.ts";
import { printable } from "../terminal/output.ts";
import { keyLines } from "../terminal/plan-lines.ts";
import { trustAdvice } from "../verify/gateway-keys.ts";
import type { Kind } from "./index.ts";

const feature: Kind = {
  async proposal({ api }, { id, phase, papers = {}, questions = [], choices = [] }) {
    const paper = phase === "summary" && papers[PAPERS.summary];
    const how = choices.length > 0 ? "--choice ID" : `${questions[0]?.id}="your answer" …`;
    return [
      ...(paper ? [printable(await api.artifact(id, paper))] : []),
      ...questions.flatMap(questionLines),
      ...choices.flatMap(choiceLines),
      `To answer later: floorforge answer ${id} ${how}, or --approve to take what is recommended.`,
    ];
  },

  ask: (connection, goal) =>
    goal.choices ? askBlueprint(connection, goal, goal.choices) : askQuestions(goal.questions ?? []),

  // Whether it holds the goal's files is seen at delivery, before anything is written.
  checkOut: (out) => resolve(out),

  async deliver(connection, goal) {
    const blocked = goal.floors.find(({ status }) => status === "blocked");
    return [
      ...(await deliverBranch(connection, goal)),
      ...(goal.plan ? keyLines(await connection.api.plan(goal.id)) : []),
      ...(goal.trunk === goal.base ? [] : await trustAdvice(connection)),
      ...(goal.status === "blocked" && blocked
        ? [`To try a blocked floor again: floorforge fix ${goal.id} ${blocked.id} ["a hint"]`]
        : []),
    ];
  },
};

export default feature;
