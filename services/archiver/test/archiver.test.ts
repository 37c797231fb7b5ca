import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Archive } from "@floorforge/archive";
import { runServices } from "@floorforge/service";
import { GOAL_PARTS, newGoalId, STAGE_PARTS, Store } from "@floorforge/store";
import { describeNeeding } from "@floorforge/testkit/docker";
import { startForge } from "@floorforge/testkit/forge";
import { hasPostgres, startPostgres } from "@floorforge/testkit/postgres";
import { builds, check, everyBuilder, script, shellChecks, submit, turns, write } from "@floorforge/testkit/project";
import { startRedis, type TestRedis } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { service } from "../src/index.ts";
import { moveGoal } from "../src/move.ts";

const AWKWARD = "it's \0 a \ud83d goal'); --";

describeNeeding("PostgreSQL", await hasPostgres())("the archive", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let redis: TestRedis;
  let archive: Archive;
  let store: Store;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    archive = new Archive(postgres.url);
    store = new Store(redis.url, () => {}, archive);
    await Promise.all([archive.migrate(), archive.migrate()]);
  });
  beforeEach(() => Promise.all([store.redis.flushall(), postgres.sql("DELETE FROM floorforge.goals")]));
  afterAll(async () => {
    store.close();
    await archive.close();
    await Promise.all([postgres.stop(), redis.stop()]);
  });

  const keysOf = async ({ id }) => (await store.redis.keys(`forge:goal:${id}*`)).filter((key) => !/:reply:/.test(key));
  const move = ({ id }, through = archive) => moveGoal(store, through, id, Number.POSITIVE_INFINITY);
  const count = async (table) => Number(await postgres.sql(`SELECT count(*) FROM floorforge.${table}`));
  const settings = () => ({ REDIS_URL: redis.url, POSTGRES_URL: postgres.url, FORGE_ARCHIVE_AFTER_SECONDS: "0" });

  async function commit(goal, status, { events = [], opened = [] } = {}) {
    const progress = { status, floors: [], tasks: [], budgetUsd: 1, updatedAt: new Date().toISOString(), own: AWKWARD };
    const transition = { state: "{}", progress, held: false, epoch: 0, events, opened, closed: [], replies: [] };
    await goal.planning.commit(await goal.planning.load(), transition);
  }

  async function goalThatIs(status, opened = []) {
    const goal = store.goal(newGoalId());
    await store.goals.create(goal.id, { kind: "ask", agent: "vex", text: AWKWARD, budgetUsd: 1 });
    const artifact = await goal.artifacts.put(randomBytes(1_100_000));
    const events = Array.from({ length: 600 }, (_, index) => ({ type: "goal.notice", message: AWKWARD + index }));
    await commit(goal, status, { events, opened });
    const shown = async () => ({
      page: await store.goals.page(10),
      order: await store.goals.order(goal.id),
      events: await goal.events.all(),
      artifact: (await goal.artifacts.bytes(artifact)).toString("base64"),
    });
    return { ...goal, shown };
  }

  test("a goal of any kind reads the same there and back", async () => {
    const goal = await goalThatIs("cancelled");
    const before = await goal.shown();
    expect(await move(goal)).toBe(true);
    expect(await keysOf(goal)).toEqual([]);
    expect(await goal.shown()).toEqual(before);
    expect(await goal.artifacts.find("\0")).toBeUndefined();

    await Promise.all([goal.planning.post({ name: "pause" }), goal.planning.post({ name: "pause" })]);
    await postgres.sql("DELETE FROM floorforge.goals");
    expect(await goal.shown()).toEqual(before);
    expect((await goal.planning.load()).inputs).toHaveLength(2);
  });

  test("every part of a goal goes to the archive and back, and is removed with it", async () => {
    const goal = await goalThatIs("met");
    const key = (part) => `forge:goal:${goal.id}:${part}`;
    // With either of these two, a goal is not at rest.
    for (const part of GOAL_PARTS.filter((part) => part !== "stages" && part !== "inbox")) {
      if (!(await store.redis.exists(key(part)))) await store.redis.hset(key(part), "field", '{"micros":0}');
    }
    const keys = (await keysOf(goal)).sort();
    expect([await move(goal), await keysOf(goal)]).toEqual([true, []]);
    await store.archiving.restore(goal.id);
    expect((await keysOf(goal)).sort()).toEqual(keys);

    await store.redis.multi().del(key("packs")).sadd(key("packs"), "member").exec();
    await expect(move(goal)).rejects.toThrow("cannot hold a goal's packs, which is a set");

    await commit(goal, "running", { opened: [{ id: "s1", task: "vex.answer" }] });
    await goal.planning.post({ name: "pause" });
    for (const part of STAGE_PARTS) await store.redis.rpush(key(`${part}:s1`), "item");
    await store.goals.remove(goal.id);
    expect(await keysOf(goal)).toEqual([]);
  });

  test("an archived goal of a later release is refused, and stays where it is", async () => {
    const goal = await goalThatIs("met");
    await move(goal);
    await postgres.sql("UPDATE floorforge.records SET value = '9' WHERE part = 'goal' AND field = 'format'");
    await expect(store.goals.find(goal.id)).rejects.toThrow(`${goal.id} is in format 9`);
    await expect(goal.planning.post({ name: "pause" })).rejects.toThrow(`${goal.id} is in format 9`);
    expect([await keysOf(goal), (await store.goals.page(10)).goals]).toEqual([[], []]);
  });

  test("a goal stays while it waits, can be resumed or has only just ended", async () => {
    expect(await move(await goalThatIs("waiting"))).toBe(false);
    expect(await move(await goalThatIs("failed", [{ id: "s1", task: "elira.plan" }]))).toBe(false);
    expect(await moveGoal(store, archive, (await goalThatIs("met")).id, Date.now() - 60_000)).toBe(false);
    expect(await count("goals")).toBe(0);
  });

  test("a crash before or after the commit loses nothing, and the next try finishes", async () => {
    const goal = await goalThatIs("met");
    const before = await goal.shown();
    const cutOff = async () => {
      await postgres.sql("SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE state ~ 'in transaction'");
      return true;
    };
    await expect(move(goal, { save: (id, take) => archive.save(id, take, cutOff) })).rejects.toThrow(/PostgreSQL/);
    expect([await count("records"), await goal.shown()]).toEqual([0, before]);

    const dies = (...all) => archive.save(...all).then(() => Promise.reject(new Error("killed")));
    await expect(move(goal, { save: dies })).rejects.toThrow("killed");
    expect([await count("goals"), await goal.shown()]).toEqual([1, before]);

    expect((await Promise.all([move(goal), move(goal)])).sort()).toEqual([false, true]);
    expect([await count("events"), await goal.shown()]).toEqual([600, before]);
  });

  test("a goal that changes while it is copied stays in Redis", async () => {
    const goal = await goalThatIs("met");
    const late = () => goal.events.emit({ type: "goal.notice", message: "late" });
    const beforeCommit = (id, take, isWhole) => archive.save(id, take, () => late().then(isWhole));
    expect(await move(goal, { save: beforeCommit })).toBe(false);
    expect(await count("goals")).toBe(0);
    expect(await move(goal, { save: (...all) => archive.save(...all).finally(late) })).toBe(false);
    expect(await move(goal)).toBe(true);
    expect(await goal.events.all()).toHaveLength(602);
  });

  test("a restore that broke off is taken up again", async () => {
    const goal = await goalThatIs("met");
    const before = await goal.shown();
    await move(goal);
    async function* records(id) {
      yield* (await Array.fromAsync(archive.records(id))).slice(0, 300);
      throw new Error("killed");
    }
    const doomed = new Store(redis.url, () => {}, { records, read: (...all) => archive.read(...all) });
    await expect(doomed.archiving.restore(goal.id)).rejects.toThrow("killed");
    doomed.close();
    expect(await goal.shown()).toEqual(before);
    await store.archiving.restore(goal.id);
    expect(await keysOf(goal)).toContain(`forge:goal:${goal.id}`);
    expect(await goal.shown()).toEqual(before);
  });

  test("archived goals outlive Redis, and are left out of the list without POSTGRES_URL", async () => {
    const goal = await goalThatIs("met");
    const before = await goal.shown();
    await move(goal);
    await store.redis.flushall();
    const archiver = await runServices([service], { ...settings(), FORGE_LOG_LEVEL: "silent" });
    await until("the goal to be listed", () => store.goals.find(goal.id)).finally(archiver.stop);
    expect(await goal.shown()).toEqual(before);

    const alone = new Store(redis.url, () => {});
    expect((await alone.goals.page(10)).goals).toEqual([]);
    await expect(alone.goals.find(goal.id)).rejects.toThrow("POSTGRES_URL is not set");
    alone.close();
  });

  test("a database of a later release is refused", async () => {
    await postgres.sql("INSERT INTO floorforge.migrations VALUES (999)");
    await expect(archive.migrate()).rejects.toThrow("Upgrade Floorforge");
    await postgres.sql("DELETE FROM floorforge.migrations WHERE step = 999");
  });

  test("a build is archived, served, fixed and removed, and waits out a dead PostgreSQL", async () => {
    const checks = [{ ...check("ink"), command: "sh test/notes.sh", tests: [] }];
    const fixing = script(["ink"], {
      "vex.checks": (call) => turns(call, [write("test/notes.sh", "test -f NOTES.md\n"), submit({ checks })]),
      ...everyBuilder((call) => builds(call, write("NOTES.md", "Fixed.\n"))),
    });
    let model = script(["ink"], shellChecks);
    await using forge = await startForge((call) => model(call), { without: ["trials"], env: settings() });
    const archived = (goal) => until("Redis to be freed", async () => (await keysOf(goal)).length === 0);

    await postgres.crash();
    const { floor: _, ...goal } = await forge.build();
    expect(goal.status).toBe("met");
    const paths = ["", "/plan", "/recording", "/events", `/artifacts/${goal.plan}`].map((end) => `/${goal.id}${end}`);
    const served = () => Promise.all(["", ...paths].map(async (path) => (await forge.api(`/v1/goals${path}`)).text()));
    const before = await served();
    await postgres.start();
    await archived(goal);

    await rm(join(forge.env.FORGE_HOME, "cache", "git"), { recursive: true, force: true });
    expect(await served()).toEqual(before);
    expect(await (await forge.clone(goal)).git("rev-parse", "HEAD")).toBe(goal.trunk);
    expect(await postgres.sql("SELECT id, status, iterations FROM floorforge.floors")).toBe("ink|live|1");
    const spent = await postgres.sql("SELECT sum(usd) FROM floorforge.costs WHERE per = 'agent'");
    expect(Number(spent)).toBe(goal.spentUsd);

    model = fixing;
    await forge.command(goal, "fix", { floor: "ink", problem: "It needs notes." });
    expect((await forge.settled(goal)).status).toBe("met");
    await archived(goal);
    expect(await (await forge.clone(goal)).read("NOTES.md")).toBe("Fixed.\n");

    await postgres.crash();
    const answer = await forge.api(`/v1/goals/${goal.id}`);
    expect([answer.status, (await answer.json()).detail]).toEqual([503, expect.stringContaining("PostgreSQL")]);
    const waiting = await forge.build({ text: "A harbour clock", budgetUsd: 0.01 });
    const listed = await forge.cli("status");
    expect(listed).toMatchObject({ code: 0, stdout: expect.stringContaining(waiting.id) });
    expect(listed.stderr).toMatch(/Archived goals are left out.*PostgreSQL/);
    expect((await forge.cli("status", "a-harbour")).stdout).toContain(waiting.id);
    await postgres.start();

    const headers = { authorization: `Bearer ${forge.env.FORGE_TOKEN}` };
    expect((await fetch(`${forge.url}/v1/goals/${goal.id}`, { method: "DELETE", headers })).status).toBe(204);
    expect((await forge.api(`/v1/goals/${goal.id}`)).status).toBe(404);
    await until("its rows to go", async () => (await count("records")) === 0);
  });
});
