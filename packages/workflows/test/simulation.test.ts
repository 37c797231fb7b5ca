import { ok } from "node:assert/strict";
import { policyFor } from "@floorforge/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Promises } from "./promises.ts";
import { World } from "./world.ts";

const SCHEDULES = Number(process.env.FORGE_TEST_SCHEDULES ?? 200);
const SEED = Number(process.env.FORGE_TEST_SEED ?? 1);
const STRICT_SCHEDULES = 15;
const MOST_STEPS = 10_000;

const graphs = fc.array(fc.nat(63), { minLength: 1, maxLength: 6 }).map((masks) =>
  masks.map((mask, index) => ({
    id: `f${index}`,
    title: `Floor ${index}`,
    dependsOn: Array.from({ length: index }, (_, below) => `f${below}`).filter((_, below) => mask & (1 << below)),
    refactor: mask % 7 === 0,
    hasQuestions: mask % 3 === 0,
  })),
);

const POLICIES = [policyFor({ thorough: false }), policyFor({ thorough: true })];

test(`${SCHEDULES} schedules of repeated, late and lost results, lying builders and a meddling user keep every promise`, {
  timeout: 3_600_000,
}, async () => {
  const tally = { schedules: 0 };
  await fc.assert(
    fc.property(
      graphs,
      fc.constantFrom(...POLICIES),
      fc.integer({ min: 45, max: 98 }),
      fc.noShrink(fc.noBias(fc.iterator(fc.nat(9999), { minLength: Number.POSITIVE_INFINITY }))),
      (floors, policy, luck, dice) => {
        const draw = (below) => dice.next().value % below;
        const world = new World({ floors, policy, draw, luck, strict: tally.schedules++ < STRICT_SCHEDULES });
        const promises = new Promises(world, tally);
        let steps = 0;
        do {
          ok(steps++ < MOST_STEPS, "the goal never ends");
          promises.check();
        } while (world.step());
      },
    ),
    { seed: SEED, numRuns: SCHEDULES },
  );
  if (process.env.FORGE_TEST_SCHEDULES) console.log(JSON.stringify(tally));

  // The schedules must reach every corner for the invariants to mean anything.
  const commands = ["pause", "resume", "answers", "fix", "messages", "cancel"].flatMap((name) => [
    `${name} obeyed`,
    `${name} refused`,
  ]);
  const corners = ["met", "blocked", "failed", "cancelled", "fix dropped", "faltered", ...commands];
  expect(Object.keys(tally)).toEqual(expect.arrayContaining(corners));
  expect(Object.keys(tally).filter((name) => name.includes("."))).toHaveLength(22);
});
