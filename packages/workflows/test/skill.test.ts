import { expect, test } from "vitest";
import { advance, progressOf } from "../src/index.ts";

const at = "2026-01-01T00:00:00.000Z";
const order = { kind: "skill", text: "shout", budgetUsd: 1, task: "task", origin: {}, model: "openai" };

/** Plays a goal to its end. `writes` says, for each iteration, how it goes. */
function play(...writes: ("passes" | "fails" | "gives up")[]) {
  let { state } = advance(undefined, { type: "start", at, goalId: "g", order });
  const stages = [];
  let turn: string | undefined;
  for (let [stage] = state.open; stage; [stage] = state.open) {
    stages.push(stage);
    if (/^(david|steven)/.test(stage.task)) turn = writes.shift();
    const passed = turn === "passes";
    const result = { draft: stage.id, report: stage.id, summary: turn, passed, skillId: "s", signed: passed };
    const gaveUp = turn === "gives up" && stage.task !== "notary.skill";
    const outcome = gaveUp ? { finished: false, reason: "No submit." } : { finished: true, result };
    ({ state } = advance(state, { type: "outcome", at, stageId: stage.id, outcome }));
  }
  return { stages, owners: stages.map(({ task }) => task.split(".")[0]).join(" "), ...progressOf(state) };
}

test("David tries again until there is a draft, and then Steven takes over with the history", () => {
  const { owners, stages, status, skillId } = play("gives up", "fails", "passes");
  expect([owners, status, skillId]).toEqual(["david david sandbox steven sandbox notary", "met", "s"]);
  expect(stages[3].input).toMatchObject({ model: "openai", failed: { draft: stages[1].id, report: stages[2].id } });
  expect(stages[3].input.history[0]).toBe("Iteration 1: No submit.");
});

test("after five iterations the last tested draft is kept", () => {
  const { stages, status } = play("fails", "fails", "gives up", "gives up", "gives up", "passes");
  expect(status).toBe("blocked");
  expect(stages.at(-1).input).toMatchObject({ iterations: 5, trial: { draft: stages[2].id } });
});

test("with no draft at all the goal fails, and has no skill", () => {
  expect(play(...Array(5).fill("gives up"))).toMatchObject({ status: "failed", skillId: undefined, iterations: 5 });
});
