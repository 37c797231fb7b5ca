import { startCluster } from "@floorforge/testkit/cluster";
import { done, run, script, shellChecks, source, sourcePath, turns, write } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { Redis } from "ioredis";
import { afterAll, beforeEach, expect, test } from "vitest";

/** What happens while the model is asked for David's second reply. It may give an answer of its own. */
let midway = async (_call) => {};

const model = script(["ink"], {
  ...shellChecks,
  "david.build": async (call) =>
    (call.turn === 1 && (await midway(call))) ||
    turns(call, [write(sourcePath("ink"), source("ink")), run("echo once >>ran.txt")], [run("true")], [done()]),
});

const cluster = await startCluster(model, undefined, { without: ["trials", "exam"], env: { FORGE_LEASE_MS: "1500" } });
afterAll(() => cluster[Symbol.asyncDispose]());
beforeEach(() => {
  midway = async () => {};
});

async function expectNothingLostOrRepeated(goal) {
  expect(goal).toMatchObject({ status: "met", floors: [{ iterations: 1 }] });
  const calls = cluster.model.calls.filter((call) => call.goal === goal.id);
  expect(calls.filter(({ task, turn }) => task === "david.build" && turn === 0)).toHaveLength(1);
  const { git, read } = await cluster.clone(goal);
  expect(await read("ran.txt")).toBe("once\n");
  expect(await git("rev-list", "--count", "HEAD")).toBe("2");
  const finished = (await cluster.events(goal)).filter(({ type }) => type === "stage.finished");
  expect(finished.filter(({ task }) => task === "david.build")).toHaveLength(1);
}

const once = (act) => {
  midway = async (call) => {
    midway = async () => {};
    return act(call);
  };
};

test("a goal is built with every service in its own process and its own empty folder", async () => {
  await expectNothingLostOrRepeated(await cluster.build());
});

test.for(["agent-david", "planner", "sandbox-runner", "redis"])("%s may be killed midway", async (name) => {
  once(() => cluster.restart(name));
  await expectNothingLostOrRepeated(await cluster.build());
});

test("a worker frozen past its lease, then thawed, gives one result and one landing", async () => {
  const frozen = cluster.members.get("agent-david");
  const stale = Promise.withResolvers();
  once(async (call) => {
    frozen.signal("SIGSTOP");
    cluster.members.set("agent-david", await cluster.start(["agent-david"]));
    midway = async () => {
      frozen.signal("SIGCONT");
      stale.resolve();
      await frozen.stop();
    };
    await stale.promise;
    return turns(call, [], [write("stale.txt", ""), done()]);
  });
  const goal = await cluster.build();
  await expectNothingLostOrRepeated(goal);
  expect(await (await cluster.clone(goal)).git("ls-files")).not.toContain("stale.txt");
});

test("a stage whose job is deleted from Redis is sent again by the sweep", async () => {
  const redis = new Redis(cluster.redisUrl);
  await cluster.members.get("agent-david").stop();
  const posted = await cluster.post();
  await until("David's job", () => redis.zcard("forge:queue:david:prioritized"));
  await redis.del(await redis.keys("forge:queue:david:*"));
  redis.disconnect();
  await cluster.restart("agent-david");
  await expectNothingLostOrRepeated(await cluster.settled(posted));
});

test("a job that stalls twice is sent again", async () => {
  once(() => {
    once(() => cluster.restart("agent-david"));
    return cluster.restart("agent-david");
  });
  await expectNothingLostOrRepeated(await cluster.build());
});

test("SIGTERM ends a worker that waits for the model, and another carries on", async () => {
  let stoppedItself = false;
  once(async () => {
    const worker = cluster.members.get("agent-david");
    worker.signal("SIGTERM");
    stoppedItself = await until("the worker to drain", () => !worker.signal(0));
    await cluster.restart("agent-david");
  });
  await expectNothingLostOrRepeated(await cluster.build());
  expect(stoppedItself).toBe(true);
});

test("a job that keeps crashing its worker ends as a visible failure, and can be resumed", async () => {
  midway = () => cluster.restart("agent-david");
  const failed = await cluster.build();
  expect(failed).toMatchObject({ status: "failed", reason: expect.stringContaining("david.build crashed its worker") });
  midway = async () => {};
  await cluster.command(failed, "resume");
  await expectNothingLostOrRepeated(await cluster.settled(failed));
});
