import { startForge } from "@floorforge/testkit/forge";
import { FLOORS, submit, tool, turns } from "@floorforge/testkit/project";
import { startSearch } from "@floorforge/testkit/search";
import { expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

// Every reply is billed at the most that its request allows.
const { build } = scenarios({ without: ["trials"], outputTokens: 32_000 });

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

test("a budget below the smallest call spends nothing, and the figure that it names is enough", async () => {
  const scene = await build(FLOORS, {}, { budgetUsd: 0.05 });
  const { goal, calls } = scene;
  expect(goal).toMatchObject({ waitingFor: "budget", spentUsd: 0, reason: expect.stringContaining("worst case") });
  expect(calls("elira.plan")).toEqual([]);
  const budgetUsd = Number(/could cost \$([\d.]+)/.exec(goal.reason)[1]);
  expect(goal.neededUsd).toBe(budgetUsd);
  await scene.command("resume", { budgetUsd });
  expect((await scene.settled()).spentUsd).toBeLessThanOrEqual(budgetUsd);
  expect(calls("elira.plan")[0].prompt.maxTokens).toBe(32_000);
});

test("the smaller figure that it names is enough for a shorter reply", async () => {
  const scene = await build(["ink"], {}, { budgetUsd: 0.05, planOnly: true });
  await scene.command("resume", { budgetUsd: Number(/one of \$([\d.]+) for/.exec(scene.goal.reason)[1]) });
  expect((await scene.settled()).status).toBe("met");
  expect(scene.calls("elira.plan")[0].prompt.maxTokens).toBeLessThan(32_000);
});

test("a short budget lowers the output limit, and still holds", async () => {
  const { goal, calls } = await build(FLOORS, {}, { budgetUsd: 0.5 });
  expect(calls("elira.plan")[0].prompt.maxTokens).toBeLessThan(25_000);
  expect(goal.cost.byTask["elira.plan"]).toBeGreaterThan(0.25);
  expect(goal.spentUsd).toBeLessThanOrEqual(0.5);
});

test("a web search is reserved and charged like a call, and costs nothing from the cache", async () => {
  await using brave = await startSearch("brave", () => [{ title: "Stamps", url: "https://example.com/", text: "Ink" }]);
  const search = [tool("web_search", { query: "stamps" })];
  await using forge = await startForge((call) => turns(call, search, search, [submit({ answer: "Use ink." })]), {
    env: { ...brave.env, FORGE_SEARCH_PRICE: "3" },
  });
  const waiting = await forge.build({ kind: "ask", agent: "alba", budgetUsd: 2 });
  expect([waiting.waitingFor, waiting.neededUsd > 3]).toEqual(["budget", true]);
  await forge.command(waiting, "resume", { budgetUsd: 5 });
  const goal = await forge.settled(waiting);
  expect(goal.status).toBe("met");
  expect(goal.spentUsd - sum(goal.cost.byModel)).toBeCloseTo(3, 6);
});

test("a call whose connection is cut keeps its room, and the goal says so", async () => {
  const scene = await build(
    FLOORS,
    { "elira.plan": ({ nth }) => (nth === 1 ? { drop: true } : undefined) },
    { budgetUsd: 0.5 },
  );
  const { waitingFor, reason, spentUsd, cost, neededUsd } = scene.goal;
  expect([waitingFor, scene.calls("elira.plan").length, spentUsd < 0.05]).toEqual(["budget", 1, true]);
  expect(spentUsd + cost.unconfirmedUsd).toBeCloseTo(0.5, 6);
  expect(reason).toContain("calls which were cut short may have cost");
  await scene.command("resume", { budgetUsd: neededUsd });
  await scene.settled();
  expect(scene.calls("elira.plan")[1].prompt.maxTokens).toBe(32_000);
});
