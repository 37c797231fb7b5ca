import { execa } from "execa";
import { expect, test } from "vitest";
import { describeWithDocker } from "../src/docker.ts";
import { startRedis, startRedisContainer } from "../src/redis.ts";
import { until } from "../src/until.ts";

async function answersUntilStopped(start) {
  const redis = await start();
  const ping = () => execa("redis-cli", ["-u", redis.url, "ping"], { reject: false });
  const { stdout } = await ping();
  await redis.stop();
  expect(stdout).toBe("PONG");
  expect((await ping()).failed).toBe(true);
}

test("Redis answers until it is stopped", () => answersUntilStopped(startRedis));

await describeWithDocker("Redis in a container", () => {
  test("answers until it is stopped", () => answersUntilStopped(startRedisContainer));
});

test("until gives the first truthy value", async () => {
  const values = [null, 0, "ready", "late"];
  expect(await until("a value", () => values.shift())).toBe("ready");
});

test("until gives up on a probe that keeps throwing or never returns", async () => {
  const cause = new Error("refused");
  await expect(until("a server", () => Promise.reject(cause), 50)).rejects.toMatchObject({ cause });
  await expect(until("a reply", () => new Promise(() => {}), 50)).rejects.toThrow("waiting for a reply");
});
