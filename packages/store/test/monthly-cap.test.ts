import { randomUUID } from "node:crypto";
import { startRedis } from "@floorforge/testkit/redis";
import * as fc from "fast-check";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { newGoalId, Store } from "../src/index.ts";

const redis = await startRedis();
const store = new Store(redis.url, () => {});
afterEach(() => vi.useRealTimers());
afterAll(() => {
  store.close();
  return redis.stop();
});

async function ownerCappedAt(monthlyCapUsd) {
  const name = randomUUID();
  await store.tokens.create({ name, kind: "write", monthlyCapUsd, digest: name, createdAt: "" });
  return name;
}

/** Reserves one call in a new goal, whose own budget is no obstacle. */
async function call(owner, usd) {
  const { id, planning, leases, ledger } = store.goal(newGoalId());
  await store.goals.create(id, { kind: "ask", agent: "vex", text: "A goal", budgetUsd: 100, owner });
  await planning.commit(await planning.load(), {
    ...{
      state: "{}",
      progress: { status: "running", budgetUsd: 100 },
      held: false,
      epoch: 0,
      events: [],
      closed: [],
      replies: [],
    },
    opened: [{ id: "s1", goalId: id, task: "vex.answer", attempt: 1, input: {} }],
  });
  const { lease } = await leases.claim("s1", 1);
  const { answer, reservationId } = await ledger.reserve(
    lease,
    usd,
    { agent: "david", model: "local/default", owner },
    { sentUsd: 0.001 },
  );
  const spent = async () => (await ledger.spending()).spentUsd;
  return {
    id,
    answer,
    spent,
    settle: (usd) => ledger.settle(lease, { reservationId, usd }),
    crash: () => leases.claim("s1", 1),
  };
}

test("no mix of goals, calls and crashes passes the cap", async () => {
  const ending = fc.subarray(["crash", "settle"]);
  const wave = fc.array(
    fc.record({ cents: fc.integer({ min: 1, max: 70 }), share: fc.constantFrom(0, 0.5, 1), ending }),
    { maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(wave, { maxLength: 4 }), async (waves) => {
      const owner = await ownerCappedAt(1);
      const made = [];
      let bill = 0;
      const make = async ({ cents, share, ending }) => {
        const one = await call(owner, cents / 100);
        made.push(one);
        if (one.answer !== "reserved") return;
        bill += (cents / 100) * share;
        for (const step of ending) await one[step]((cents / 100) * share);
      };
      for (const calls of waves) await Promise.all(calls.map(make));
      await Promise.all(made.map(({ crash }) => crash()));
      const total = (await Promise.all(made.map(({ spent }) => spent()))).reduce((sum, usd) => sum + usd, 0);
      expect((await store.tokens.spending(owner)).spentThisMonthUsd).toBeCloseTo(total, 6);
      expect(Math.max(total, bill)).toBeLessThanOrEqual(1 + 1e-9);
    }),
    { seed: 8, numRuns: 30 },
  );
});

test("what is set aside for a lost call is shown beside the month's spending", async () => {
  const owner = await ownerCappedAt(1);
  await (await call(owner, 0.75)).crash();
  expect(await store.tokens.spending(owner)).toEqual({ spentThisMonthUsd: 0.001, unconfirmedThisMonthUsd: 0.749 });
});

test("a call waits for those in flight; revoking the token or removing a goal frees nothing, and a new month does", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-31T23:59:00Z") });
  const owner = await ownerCappedAt(1);
  const first = await call(owner, 0.75);
  expect((await call(owner, 0.5)).answer).toBe("crowded");
  await first.settle(0.625);
  await store.goals.remove(first.id);
  await store.tokens.revoke(owner);
  expect((await call(owner, 0.5)).answer).toBe("capped");
  vi.setSystemTime(new Date("2030-02-01T00:00:00Z"));
  expect((await call(owner, 1)).answer).toBe("reserved");
});
