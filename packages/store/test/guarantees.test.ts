import { dockerAnswers } from "@floorforge/testkit/docker";
import { startRedis, startRedisContainer } from "@floorforge/testkit/redis";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { LeaseLost, newGoalId, Store } from "../src/index.ts";
import { goalScript } from "../src/lua.ts";

const redis = await ((await dockerAnswers()) ? startRedisContainer() : startRedis());
const store = new Store(redis.url, () => {});
afterAll(() => {
  store.close();
  return redis.stop();
});

const ORDER = { kind: "ask", agent: "vex", text: "A goal", budgetUsd: 1 };
const PAYER = { agent: "david", model: "local/default" };
const DONE = { finished: false, reason: "Enough." };

const transition = (change) => ({
  ...{ state: "{}", progress: { status: "running", budgetUsd: 1 }, held: false, epoch: 0 },
  ...{ events: [], opened: [], closed: [], replies: [], ...change },
});

async function goalWithStages(...ids) {
  const goal = store.goal(newGoalId());
  await store.goals.create(goal.id, ORDER);
  const opened = ids.map((id) => ({ id, goalId: goal.id, task: "vex.answer", attempt: 1, input: {} }));
  await goal.planning.commit(await goal.planning.load(), transition({ opened }));
  return goal;
}

test("of two planners that loaded one version, one commits", async () => {
  const { planning, events } = await goalWithStages();
  const loaded = await planning.load();
  const change = transition({ events: [{ type: "goal.notice", message: "Once" }] });
  expect(await Promise.all([planning.commit(loaded, change), planning.commit(loaded, change)])).toEqual([true, false]);
  expect(await events.all()).toHaveLength(1);
});

test("a worker that lost its lease can neither journal, reserve nor finish", async () => {
  const { leases, journal, ledger, planning } = await goalWithStages("s1");
  const stale = (await leases.claim("s1", 1)).lease;
  await leases.redeliver(await leases.find("s1"));
  expect(await leases.claim("s1", 1)).toBeUndefined();
  const fresh = (await leases.claim("s1", 2)).lease;

  await expect(journal.append(stale, 0, "stale")).rejects.toThrow(LeaseLost);
  await expect(leases.finish(stale, DONE)).rejects.toThrow(LeaseLost);
  expect((await ledger.reserve(stale, 0.1, PAYER)).answer).toBe("lost");
  await leases.finish(fresh, DONE);
  await expect(leases.finish(fresh, DONE)).rejects.toThrow(LeaseLost);
  expect((await planning.load()).inputs).toHaveLength(1);
});

test("an entry that is sent twice is journalled and paid for once, and goes with its stage", async () => {
  const { leases, journal, ledger, planning } = await goalWithStages("s1");
  const { lease } = await leases.claim("s1", 1);
  const paid = { ...(await ledger.reserve(lease, 0.5, PAYER)), usd: 0.125 };
  const said = { type: "said", text: "A reply" };
  await journal.append(lease, 0, said, paid);
  await journal.append(lease, 0, said, paid);
  expect([await journal.read("s1"), (await ledger.spending()).spentUsd]).toEqual([[said], 0.125]);
  await planning.commit(await planning.load(), transition({ closed: ["s1"] }));
  expect(await journal.read("s1")).toEqual([]);
});

test("a lost call is estimated from what it was known to have used, until its worker says what it cost", async () => {
  const { leases, ledger, events } = await goalWithStages("s1");
  const { lease } = await leases.claim("s1", 1);
  const { reservationId } = await ledger.reserve(lease, 0.5, { ...PAYER, task: "david.build" }, { sentUsd: 0.01 });
  await ledger.note(lease, reservationId, 0.02);
  await leases.claim("s1", 1);
  expect(await ledger.spending()).toMatchObject({ spentUsd: 0.02, cost: { estimatedUsd: 0.02 } });
  await ledger.settle(lease, { reservationId, usd: 0.25 });
  expect(await ledger.spending()).toMatchObject({
    spentUsd: 0.25,
    cost: { estimatedUsd: 0, byTask: { "david.build": 0.25 } },
  });
  expect(await events.all()).toMatchObject([
    { type: "cost.estimated", stage: "s1", task: "david.build", data: { usd: 0.02 } },
    { type: "cost.corrected", stage: "s1", data: { usd: 0.23 } },
  ]);
});

test("an estimate is never above its reservation", async () => {
  const { leases, ledger } = await goalWithStages("s1");
  const { lease } = await leases.claim("s1", 1);
  await ledger.note(lease, (await ledger.reserve(lease, 0.5, PAYER)).reservationId, 3);
  await leases.claim("s1", 1);
  expect((await ledger.spending()).spentUsd).toBe(0.5);
});

test("a call that does not fit waits for those in flight, then takes what is left, and only then is refused", async () => {
  const { leases, ledger } = await goalWithStages("s1", "s2");
  const [one, two] = [(await leases.claim("s1", 1)).lease, (await leases.claim("s2", 1)).lease];
  const reserve = (lease) => ledger.reserve(lease, 0.7, PAYER, { leastUsd: 0.2 });
  const first = await reserve(one);
  expect((await reserve(two)).answer).toBe("crowded");
  await ledger.settle(one, { ...first, usd: 0.5 });
  const second = await reserve(two);
  expect(second).toMatchObject({ answer: "reserved", usd: 0.5 });
  await ledger.settle(two, { ...second, usd: 0.4 });
  expect((await reserve(one)).answer).toBe("exhausted");
});

test("the room of a lost call is not given to another until its worker says what it cost", async () => {
  const { leases, ledger, planning } = await goalWithStages("s1");
  const frozen = (await leases.claim("s1", 1)).lease;
  const { reservationId } = await ledger.reserve(frozen, 0.75, PAYER, { sentUsd: 0.25 });
  const { lease } = await leases.claim("s1", 1);
  expect((await ledger.reserve(lease, 0.5, PAYER)).answer).toBe("exhausted");
  expect(await ledger.spending()).toMatchObject({ spentUsd: 0.25, cost: { unconfirmedUsd: 0.5 } });
  expect((await planning.load()).committedUsd).toBe(0.75);
  await ledger.settle(frozen, { reservationId, usd: 0.5 });
  expect(await ledger.spending()).toMatchObject({ spentUsd: 0.5, cost: { unconfirmedUsd: 0 } });
  expect((await ledger.reserve(lease, 0.5, PAYER)).answer).toBe("reserved");
});

test("a call that cost more than its reservation sets nothing aside, and frees nothing", async () => {
  const { ledger, leases } = await goalWithStages("s1");
  const { lease } = await leases.claim("s1", 1);
  const { reservationId } = await ledger.reserve(lease, 0.25, PAYER);
  await ledger.settle(lease, { reservationId, usd: 0.5, unconfirmed: true });
  expect(await ledger.spending()).toMatchObject({ spentUsd: 0.5, cost: { unconfirmedUsd: 0 } });
});

test("no mix of calls, crashes, freezes and hang-ups lets the real bill pass the budget", async () => {
  const fate = fc.constantFrom("answered", "crashed", "frozen", "hung up", "frozen, and hung up");
  const calls = fc.array(fc.record({ cents: fc.integer({ min: 1, max: 60 }), used: fc.nat(10), fate }));
  const answers = new Set();
  const property = fc.asyncProperty(fc.tuple(calls, calls, calls), async (workers) => {
    const { leases, ledger } = await goalWithStages("s0", "s1", "s2");
    const woken = [];
    let bill = 0;
    const work = async (own, index) => {
      for (const { cents, used, fate } of own) {
        const { lease } = await leases.claim(`s${index}`, 1);
        const { answer, reservationId } = await ledger.reserve(lease, cents / 100, PAYER, { sentUsd: 0.001 });
        answers.add(answer);
        if (answer !== "reserved") continue;
        const usd = (cents * used) / 1000;
        bill += usd;
        const known = fate.includes("hung up") ? { usd: usd / 2, estimated: true, unconfirmed: true } : { usd };
        const settle = () => ledger.settle(lease, { reservationId, ...known });
        if (fate.includes("frozen")) woken.push(settle);
        else if (fate !== "crashed") await settle();
      }
      await leases.claim(`s${index}`, 1);
    };
    await Promise.all(workers.map(work));
    for (const settle of [...woken, ...woken]) await settle();
    const { spentUsd, cost } = await ledger.spending();
    expect(bill).toBeLessThanOrEqual(1 + 1e-9);
    expect(bill).toBeLessThanOrEqual(spentUsd + cost.unconfirmedUsd + 1e-9);
    expect(spentUsd + cost.unconfirmedUsd).toBeLessThanOrEqual(1 + 1e-9);
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
  expect([...answers].sort()).toEqual(["crowded", "exhausted", "reserved"]);
});

test.for([0, 1, 2 ** 20 - 1, 2 ** 20, 2 ** 21 + 1])("an artifact of %i bytes comes back whole", async (size) => {
  const { artifacts } = await goalWithStages();
  const bytes = Buffer.alloc(size, "abc");
  expect((await artifacts.bytes(await artifacts.put(bytes))).equals(bytes)).toBe(true);
});

test("removing a goal leaves none of its keys", async () => {
  const goal = await goalWithStages("s1");
  const { lease } = await goal.leases.claim("s1", 1);
  await goal.ledger.reserve(lease, 0.1, PAYER);
  await goal.journal.append(lease, 0, "entry");
  await goal.artifacts.put("text");
  await store.goals.remove(goal.id);
  expect(await store.redis.keys(`*${goal.id}*`)).toEqual([]);
});

test("no script can keep a part of a goal that the archive and its removal do not know", () => {
  expect(() => goalScript('redis.call("RPUSH", goal .. ":notes", ARGV[1])')).toThrow('does not list "notes"');
});

test("data from a later release is refused", async () => {
  await store.ready();
  await store.redis.incr("forge:format");
  await expect(store.ready()).rejects.toThrow("Upgrade Floorforge");
});

test("a lower budget is not committed over a call that was reserved after the planner looked", async () => {
  const { leases, ledger, planning } = await goalWithStages("s1");
  const loaded = await planning.load();
  await ledger.reserve((await leases.claim("s1", 1)).lease, 0.75, PAYER);
  const lowered = (budgetUsd) => transition({ progress: { status: "running", budgetUsd } });
  expect([loaded.committedUsd, await planning.commit(loaded, lowered(0.5))]).toEqual([0, false]);
  expect((await planning.load()).committedUsd).toBe(0.75);
  expect(await planning.commit(loaded, lowered(0.75))).toBe(true);
});

test("nothing that comes late for a removed goal is kept, or waited for", async () => {
  const { id, planning, artifacts, packs, leases, ledger } = await goalWithStages("s1");
  const { lease } = await leases.claim("s1", 1);
  const paid = { ...(await ledger.reserve(lease, 0.5, PAYER)), usd: 0.1 };
  const reply = planning.reply(await planning.post({ name: "pause" }), new AbortController().signal);
  await store.goals.remove(id);
  expect(await reply).toBeUndefined();

  await planning.post({ name: "cancel" });
  await artifacts.put("A transcript");
  await packs.put("c1", Buffer.from("A pack"), []);
  await ledger.settle(lease, paid);
  expect(await store.redis.keys(`*${id}*`)).toEqual([]);
  expect(await store.goals.active()).not.toContain(id);
});

test("input that is stored for no goal is dropped", async () => {
  const { id, planning } = store.goal(newGoalId());
  await goalScript('post("{}")')(store.redis, id);
  expect((await planning.load()).inputs).toEqual([]);
  expect([await planning.isDue(), (await store.goals.active()).includes(id)]).toEqual([false, false]);
});
