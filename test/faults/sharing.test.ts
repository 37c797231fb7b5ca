import { startForge } from "@floorforge/testkit/forge";
import { done, GOAL, plan, reply, run, script, shellChecks, submit, turns } from "@floorforge/testkit/project";
import { startRedis } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { Redis } from "ioredis";
import { afterAll, afterEach, expect, test } from "vitest";

const server = await startRedis();
const redis = new Redis(server.url);
afterEach(() => redis.flushall());
afterAll(() => redis.quit().then(server.stop));

async function everythingInRedis() {
  const readers = { hash: "hvals", list: "lrange", string: "get", stream: "xrange" };
  const ranges = { list: [0, -1], stream: ["-", "+"] };
  const values = [];
  for (const key of await redis.keys("*")) {
    const type = await redis.type(key);
    if (readers[type]) values.push(await redis[readers[type]](key, ...(ranges[type] ?? [])));
  }
  return values.flat(Number.POSITIVE_INFINITY).join("\n");
}

test("a key that the provider echoes reaches no log, event, prompt, artifact or commit", async () => {
  const model = script(["ink"], {
    ...shellChecks,
    "david.build": (call) => turns(call, [run("cat /proc/*/environ >seen; env | tee -a seen")], [done()]),
    "vex.gate2": ({ nth }) => (nth === 1 ? { status: 401, message: `Bad key ${forge.model.apiKey}` } : undefined),
  });
  await using forge = await startForge(model, {
    without: ["trials"],
    env: { REDIS_URL: server.url, FORGE_LOG_LEVEL: "debug" },
  });
  const waiting = await forge.build();
  await forge.command(waiting, "resume");
  expect((await forge.settled(waiting)).status).toBe("met");

  const places = {
    redis: await everythingInRedis(),
    log: await forge.log(),
    prompts: forge.model.calls.map(({ text }) => text).join("\n"),
    commits: await (await forge.clone(waiting)).git("log", "--patch", "--text"),
  };
  expect(places).toMatchObject({
    redis: expect.stringContaining("Bad key"),
    commits: expect.stringContaining("HOME="),
  });
  for (const text of Object.values(places)) {
    expect(text).not.toContain(forge.model.apiKey);
    expect(text).not.toContain(forge.env.FORGE_TOKEN);
  }
  expect(await redis.keys("forge:goal:*:journal:*")).toEqual([]);
});

test("a goal with many floors does not starve a small one that comes later", async () => {
  const [ink] = plan(["ink"]).floors;
  const floors = Array.from({ length: 20 }, (_, index) => ({ ...ink, id: `f${index}` }));
  const bothQueued = Promise.withResolvers();
  const model = script(["ink"], {
    "elira.plan": ({ text }) => (text.includes("(large)") ? reply(submit({ ...plan([]), floors })) : undefined),
    "alba.research": () => bothQueued.promise,
    "vex.gate1": () => ({ hang: true }),
  });
  await using forge = await startForge(model, {
    without: ["trials"],
    env: { REDIS_URL: server.url, FORGE_AGENT_CONCURRENCY: "1" },
  });
  const queued = (count) => until("the jobs", async () => (await redis.zcard("forge:queue:alba:prioritized")) >= count);
  await forge.post({ text: `${GOAL} (large)`, thorough: true });
  await queued(19);
  const small = await forge.post({ thorough: true });
  await queued(20);
  bothQueued.resolve();
  await until("all research", () => forge.model.of("alba.research").length === 21);
  expect(forge.model.of("alba.research")[1].goal).toBe(small.id);
});
