import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  Order,
  PlanFile,
  ProposedPlan,
  parseInput,
  Recording,
  StoredSkill,
} from "../../packages/contracts/src/index.ts";
import { GoalState, progressOf, upgradeGoal } from "../../packages/workflows/src/index.ts";
import { from1 } from "../../packages/workflows/src/upgrade/from-1.ts";
import { shown, storedGoal, v1, valuesOf } from "./stored.ts";

const read = (name) => JSON.parse(readFileSync(v1(name), "utf8"));

const IN_REDIS = Object.keys(shown.goals).filter((name) => !name.startsWith("archived-"));

test.for(IN_REDIS)("%s comes out of the upgrade valid, and where it stood", (name) => {
  const stored = storedGoal(name);
  const { order, state } = upgradeGoal(1, stored);
  expect(stored).toEqual(storedGoal(name));
  // Stored values are checked and used as they are, so none may lean on a default or hold a field of an old shape.
  expect(Order.parse(order)).toEqual(order);
  if (!state) return;
  expect(GoalState.parse(state)).toEqual(state);
  const standing = ({ status, trunk, floors }) => [status, trunk, floors.map((one) => [one.status, one.iterations])];
  expect(standing(progressOf(state))).toEqual(standing(shown.goals[name].goal));
});

// The step borrows the floors' present code. When this fails, give it a copy of what changed, and add the next step.
test("the step from format 1 goes on giving format 2", async () => {
  const lines = IN_REDIS.map((name) => `${hash("sha256", JSON.stringify(from1(storedGoal(name))))} ${name}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("./v1-as-v2.txt");
});

test("a state is checked down to its work and its stages' inputs", () => {
  const { state } = upgradeGoal(1, storedGoal("running-doc"));
  state.work.panel.seats = 3;
  delete state.open[0].input.draft;
  expect(() => parseInput(GoalState, state)).toThrow(/open\.0\.input\.draft.*work\.panel\.seats/);
});

test("a recording keeps its replies", () => {
  const recording = read("recording.json");
  expect(Recording.parse(recording)).toMatchObject({ version: 2, stages: recording.stages });
});

test.for([
  ["The recording", Recording, read("recording.json")],
  ["The plan file", PlanFile, read("plan.json")],
  ["The skill", StoredSkill, JSON.parse(valuesOf("forge:skills")[1])],
])("%s opens, and one of a later release is refused by name", ([name, schema, document]) => {
  expect(schema.safeParse(document).error).toBeUndefined();
  expect(() => parseInput(schema, { ...document, version: 9 })).toThrow(`${name} is in format 9`);
});

test("a recorded plan whose floors name no dependencies is still one that Elira may submit", () => {
  const recording = read("recording.json");
  const planIn = ({ stages }) =>
    stages
      .find(({ task }) => task === "elira.plan")
      .replies.at(-1)
      .calls.at(-1).input;
  delete planIn(recording).floors[0].dependsOn;
  expect(ProposedPlan.parse(planIn(Recording.parse(recording))).floors[0].dependsOn).toEqual([]);
});
