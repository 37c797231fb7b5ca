import { startRedis } from "@floorforge/testkit/redis";
import { afterAll, beforeEach, expect, test } from "vitest";
import { memorySections } from "../../packages/agent/src/briefs/memory.ts";
import { patternMemory } from "../../packages/search/src/memory.ts";
import { newGoalId, Store } from "../../packages/store/src/index.ts";
import { remember } from "../../services/planner/src/remember.ts";

const redis = await startRedis();
const store = new Store(redis.url, console.error);
const runtime = { store };
const memory = patternMemory(store);
afterAll(async () => {
  store.close();
  await redis.stop();
});
beforeEach(async () => void (await memory.forget((await memory.list()).map(({ id }) => id))));

const orderOn = (identity) => ({
  ...{ kind: "solo", text: "A goal", budgetUsd: 1 },
  repository: identity && { identity, commit: "a".repeat(40) },
});

async function learn(title, order = orderOn()) {
  const goal = store.goal(newGoalId());
  await store.goals.create(goal.id, order);
  const floors = [{ id: "one", title, description: "", acceptance: [] }];
  const plan = await goal.artifacts.putJson({ setup: "", setupInputs: [], smoke: "", floors });
  const lesson = { at: new Date().toISOString(), plan, floor: "one", outcome: "blocked", failures: ["It broke."] };
  await remember(runtime, goal, lesson);
  await remember(runtime, goal, lesson);
}

const offered = async (subject, identity) =>
  (await memorySections({ runtime, order: orderOn(identity) }, subject)).join().match(/^.*(?= \(blocked\))/gm) ?? [];

test("a repository's records go to its own goals alone", async () => {
  await learn("Open billing");
  await learn("Acme billing", orderOn("acme"));
  await learn("Replayed billing", { ...orderOn(), replay: "a".repeat(64) });
  expect((await offered("billing", "acme")).sort()).toEqual(["Acme billing", "Open billing"]);
  expect(await offered("billing", "rival")).toEqual(["Open billing"]);
  expect(await offered("billing")).toEqual(["Open billing"]);
});

test("the closest three are offered, in any script", async () => {
  for (const title of ["CSV export", "CSV import", "CSV sorting", "Streaming CSV parser", "用户登录页面"])
    await learn(title);
  const closest = await offered("a parser for CSV streams");
  expect(closest).toHaveLength(3);
  expect(closest[0]).toBe("Streaming CSV parser");
  expect(await offered("实现登录")).toEqual(["用户登录页面"]);
});

test("the oldest records give way", async () => {
  await learn("The first");
  const [first] = await memory.list();
  await memory.forget([first.id]);
  const record = (n) => ({ ...first, id: `m${n}`, createdAt: new Date(n).toISOString() });
  for (let n = 0; n < 1002; n++) await memory.remember(record(n));
  const kept = await memory.list();
  expect([kept.length, kept[0].id, kept.at(-1).id]).toEqual([1000, "m1001", "m2"]);
});
