import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeNeeding } from "@floorforge/testkit/docker";
import * as feature from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { hasPostgres, startPostgres } from "@floorforge/testkit/postgres";
import * as project from "@floorforge/testkit/project";
import { startRedis } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { repositoryWith } from "../feature/support.ts";
import { loadRedis, unpack } from "./dump.ts";
import { modelOf } from "./model.ts";
import { commands, shown, v1, valuesOf } from "./stored.ts";

const NAMES = Object.keys(shown.goals);
const named = (pattern) => NAMES.filter((name) => pattern.test(name));
const goalOf = (name) => shown.goals[name].goal;
const finished = (events) => events.filter(({ type }) => type === "stage.finished");
const COMPLAINT = { floor: "ink", problem: "The notice is missing." };

describeNeeding("PostgreSQL", await hasPostgres())("what format 1 stored", () => {
  let forge: Forge;
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let postgres: Awaited<ReturnType<typeof startPostgres>>;

  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const env = { REDIS_URL: redis.url, POSTGRES_URL: postgres.url, FORGE_ARCHIVE_AFTER_SECONDS: "0" };
    forge = await startForge(modelOf({ ...project, ...feature }, ["ink"]), { env, serve: false });
    execFileSync("psql", [postgres.url, "--no-psqlrc", "--set=ON_ERROR_STOP=1"], {
      input: unpack(v1("archive.sql.br")),
    });
    const client = new Redis(redis.url);
    await loadRedis(client, commands);
    client.disconnect();
    // The gateway alone, so that no goal moves yet.
    await forge.start(["gateway"]);
    await until("the gateway", () => forge.json("/v1/me"), 60_000);
  });
  afterAll(() => forge?.[Symbol.asyncDispose]().finally(() => Promise.all([redis.stop(), postgres.stop()])));

  test.for(NAMES)("%s opens whole", async (name) => {
    const { goal, events: count } = shown.goals[name];
    // An upgrade may close a stage, or open others beside it.
    const { tasks: _, ...lasting } = { ...goal, floors: goal.floors.map(({ task: _, ...floor }) => floor) };
    expect(await forge.goal(goal)).toMatchObject(lasting);
    const events = await forge.events(goal);
    expect(events.length).toBeGreaterThanOrEqual(count);
    for (const { stage } of finished(events).filter(({ data }) => data.transcript)) {
      expect(JSON.stringify(await forge.json(`/v1/goals/${goal.id}/stages/${stage}/transcript`))).toContain("submit");
    }
    if (goal.trunk && (goal.kind === "solo" || goal.floors.some(({ status }) => status === "live")))
      expect(await (await forge.clone(goal)).git("rev-parse", "HEAD")).toBe(goal.trunk);
    for (const { id } of goal.floors.filter(({ status }) => status === "live")) {
      expect(JSON.stringify(await forge.json(`/v1/goals/${goal.id}/floors/${id}/proof`))).toContain(`${id} stamps`);
    }
  });

  test("the list, a token, the memory and a skill are all there", async () => {
    const listed = (await forge.json("/v1/goals?limit=100")).goals.map(({ id }) => id);
    expect(listed).toEqual(expect.arrayContaining(NAMES.map((name) => goalOf(name).id)));
    const me = await forge.api("/v1/me", undefined, { authorization: `Bearer ${shown.token}` });
    expect(await me.json()).toMatchObject({ name: "ada", monthlyCapUsd: 50 });
    expect(await forge.json("/v1/memory")).toMatchObject(shown.memory);
    expect(await forge.json(`/v1/skills/${goalOf("skill-met").skillId}`)).toMatchObject({ name: "shout" });
  });

  test("a delivered project and a skill's folder verify", async () => {
    const [delivered, skills] = [join(forge.dir, "delivered"), join(forge.dir, "skills")];
    execFileSync("git", ["clone", "--quiet", v1("delivered.bundle"), delivered]);
    mkdirSync(skills);
    execFileSync("tar", ["-xzf", v1("skill.tar.gz"), "-C", skills]);
    await forge.cli("trust", v1("signing.pub.pem"));
    for (const folder of [delivered, join(skills, "shout")]) {
      const { code, stdout, stderr } = await forge.cli("verify", folder, "--rerun");
      expect(code, stdout + stderr).toBe(0);
    }
  });

  test.for([
    ["type", { predicateType: "urn:floorforge:build:v9", predicate: {} }],
    ["version", { predicateType: "urn:floorforge:build:v1", predicate: { version: 9 } }],
  ])("a repository whose receipt has a later release's %s is refused", async ([name, later]) => {
    const statement = JSON.stringify(later);
    const receipt = JSON.stringify({ payload: Buffer.from(statement).toString("base64") });
    const repo = repositoryWith(join(forge.dir, `later-${name}`), { ".forge/receipt.json": receipt });
    const { stderr } = await forge.cli("feature", "Stamp", "--repo", repo, "--yes", "--detach");
    expect(stderr).toContain("receipt.json is in format 9");
  });

  describe.concurrent("with the other services started", () => {
    const before = {};
    beforeAll(async () => {
      for (const name of NAMES) before[name] = await forge.events(goalOf(name));
      await forge.servers[0].stop();
      await forge.start();
      await forge.ready();
    });

    /** The goal's end, and the stages that it finished on the way. */
    async function carriedOn(name) {
      let goal = await forge.settled(goalOf(name));
      while (goal.status === "waiting") {
        if (["answers", "approval"].includes(goal.waitingFor)) await forge.command(goal, "answers", { approve: true });
        else await forge.command(goal, "resume", { budgetUsd: 20 });
        goal = await forge.settled(goal);
      }
      return { goal, stages: finished((await forge.events(goal)).slice(before[name].length)) };
    }

    test.for(named(/^(running|waiting)-/))("%s is met, and no finished stage is done again", async (name) => {
      const { goal, stages } = await carriedOn(name);
      expect(goal.status, goal.reason).toBe("met");
      const place = ({ task, floor }) => `${task} ${floor}`;
      const paidFor = finished(before[name]).filter(({ data }) => data.transcript);
      const again = stages.map(place).filter((done) => paidFor.map(place).includes(done));
      // New code is reviewed, and an answer is taken in, as they would have been without the upgrade.
      const due = {
        "running-repair": ["vex.gate2 ink"],
        "running-fix": ["vex.gate2 ink", "elira.approve ink"],
        "waiting-answers": ["elira.discover undefined"],
      };
      expect(again.sort()).toEqual((due[name] ?? []).sort());
    });

    test("a stage goes on from its journal", async () => {
      const { goal, stages } = await carriedOn("running-five-floors");
      const { stage } = stages.find(({ task, floor }) => task === "david.build" && floor === "north");
      expect(valuesOf(`forge:goal:${goal.id}:journal:${stage}`)).not.toEqual([]);
      expect(forge.model.calls.find((call) => call.stage === stage).results).toContain("north.mjs");
    });

    test.for([
      ["build-blocked", { floor: "north" }],
      ["archived-blocked", { floor: "ink" }],
      ["archived-met", COMPLAINT],
      ["feature-met", COMPLAINT],
    ])("%s can be fixed", async ([name, fix]) => {
      await forge.command(goalOf(name), "fix", fix);
      const { goal, stages } = await carriedOn(name);
      expect(goal.status, goal.reason).toBe("met");
      expect(stages.filter(({ task }) => task === "steven.fix")).toMatchObject([{ floor: fix.floor }]);
    });

    test("a recording replays, and a plan file builds", async () => {
      const read = (name) => JSON.parse(readFileSync(v1(name), "utf8"));
      const goals = await Promise.all([
        forge.build({ replay: read("recording.json") }),
        forge.build({ plan: read("plan.json") }),
      ]);
      expect(goals).toMatchObject([{ status: "met", spentUsd: 0 }, { status: "met" }]);
    });
  });
});
