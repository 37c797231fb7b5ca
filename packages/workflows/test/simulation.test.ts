import { ok } from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { World } from "./world.ts";

const SCHEDULES = Number(process.env.FORGE_TEST_SCHEDULES ?? 150);
const MOST_STEPS = 5000;
const BUILDERS = ["david.build", "steven.fix", "rescue.rebuild"];

// Five iterations, Rescue, a free repair for each of two disputes, and three repairs of the landing.
const MOST_BUILDER_STAGES = 5 + 1 + 2 + 3;

const graphs = fc.array(fc.nat(63), { minLength: 1, maxLength: 6 }).map((masks) =>
  masks.map((mask, index) => ({
    id: `f${index}`,
    title: `Floor ${index}`,
    dependsOn: Array.from({ length: index }, (_, below) => `f${below}`).filter((_, below) => mask & (1 << below)),
    refactor: mask % 7 === 0,
  })),
);

function checkInvariants(world, seen) {
  const { status, reason, floors, tasks, trunk } = world.progress;
  ok(
    status === "running" ? tasks.length > 0 : status === "met" || reason,
    "it neither works, ends nor waits with a reason",
  );
  ok(tasks.filter((task) => task === "sandbox.land").length <= 1, "two landings at once");

  const moved = seen.trunk !== undefined && trunk !== seen.trunk;
  const landing = world.landings.get(trunk);
  if (moved) ok(landing?.below === seen.trunk, "the trunk lost a commit");
  for (const floor of floors) {
    const stages = world.stages.slice(seen.fixedAt).filter((stage) => stage.floor === floor.id);
    ok(floor.iterations <= 5, "over five iterations");
    ok(stages.filter(({ task }) => BUILDERS.includes(task)).length <= MOST_BUILDER_STAGES, "too many builders' stages");
    ok(stages.filter(({ task }) => task === "elira.dispute").length <= 2, "over two disputes");
    ok(world.state.open.filter((stage) => stage.floor === floor.id).length <= 1, "two stages on one floor");
    if (floor.status !== "live" || seen.live.has(floor.id)) continue;
    seen.live.add(floor.id);
    ok(moved && world.passed.has(landing.candidate), "live without passing checks on its landed commit");
    ok(
      Object.values(world.approved).every((commits) => commits.has(landing.candidate)),
      "live without both approvals",
    );
    ok(
      floor.dependsOn.every((id) => seen.live.has(id)),
      "live before its dependencies",
    );
  }
  seen.trunk = trunk;
}

function runToEnd(world, seen) {
  for (let steps = 0; world.step(); steps++) {
    ok(steps < MOST_STEPS, "the goal never ends");
    checkInvariants(world, seen);
  }
  const { status, floors } = world.progress;
  ok(
    (status === "met") === (floors.length > 0 && floors.every((floor) => floor.status === "live")),
    "met is not all live",
  );
  return status;
}

test(`${SCHEDULES} schedules of repeated, late, reordered and lost results keep every promise`, {
  timeout: 3_600_000,
}, () => {
  const endings = new Set();
  const tasks = new Set();
  fc.assert(
    fc.property(
      graphs,
      fc.integer({ min: 45, max: 98 }),
      fc.noShrink(fc.noBias(fc.iterator(fc.nat(9999), { minLength: Number.POSITIVE_INFINITY }))),
      (floors, luck, dice) => {
        const world = new World(floors, (below) => dice.next().value % below, luck);
        const seen = { live: new Set(), trunk: undefined, fixedAt: 0 };
        endings.add(runToEnd(world, seen));

        const fixable = world.progress.floors.filter(({ status }) => status === "blocked" || status === "live");
        if (fixable.length > 0) {
          const floor = fixable[world.draw(fixable.length)];
          seen.fixedAt = world.stages.length;
          const problem = floor.status === "live" || world.draw(2) ? "It is wrong." : undefined;
          ok(world.command({ name: "fix", floor: floor.id, problem }) === undefined, "the fix was refused");
          runToEnd(world, seen);
        }
        for (const { task } of world.stages) tasks.add(task);
      },
    ),
    { seed: 20_261_225, numRuns: SCHEDULES },
  );
  // The schedules must reach every corner for the invariants to mean anything.
  expect([...endings].sort()).toEqual(["blocked", "failed", "met"]);
  expect(tasks.size).toBe(15);
});
