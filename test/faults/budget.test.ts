import { FLOORS } from "@floorforge/testkit/project";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

// Every reply is billed at the most that its request allows.
const { build } = scenarios({ outputTokens: 32_000 });

const sum = (amounts) => Object.values(amounts).reduce((total, amount) => total + amount, 0);

test("calls made side by side never pass the budget, and more budget lets the goal finish", async () => {
  const scene = await build(FLOORS, {}, { budgetUsd: 2 });
  expect(scene.goal).toMatchObject({ status: "waiting", waitingFor: "budget" });
  expect(scene.goal.spentUsd).toBeGreaterThan(1);
  expect(scene.goal.spentUsd).toBeLessThanOrEqual(2);

  await scene.command("resume", { budgetUsd: 100 });
  const { status, spentUsd, cost } = await scene.settled();
  expect(status).toBe("met");
  expect(Object.keys(cost.byFloor).sort()).toEqual([...FLOORS].sort());
  expect(sum(cost.byAgent)).toBeCloseTo(spentUsd);
  expect(sum((await scene.events("model.replied")).map(({ data }) => data.usd))).toBeCloseTo(spentUsd, 3);
  expect(scene.forge.model.calls.filter(({ goal, nth }) => goal === scene.id && nth > 1)).toEqual([]);
});

test("a budget below one call's worst case spends nothing", async () => {
  const { goal, calls } = await build(FLOORS, {}, { budgetUsd: 0.05 });
  expect(goal).toMatchObject({ waitingFor: "budget", spentUsd: 0, reason: expect.stringContaining("could cost") });
  expect(calls("elira.plan")).toEqual([]);
});
