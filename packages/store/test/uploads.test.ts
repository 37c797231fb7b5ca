import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { startRedis } from "@floorforge/testkit/redis";
import { afterAll, expect, test } from "vitest";
import { GLOBAL, Store } from "../src/index.ts";

const server = await startRedis();
const store = new Store(server.url, () => {});
const { uploads, redis } = store;
afterAll(() => {
  store.close();
  return server.stop();
});

test("an upload comes back whole, and expires sooner once it is taken", async () => {
  const parts = [700_000, 700_000, 5].map((size) => randomBytes(size));
  const { id, bytes } = await uploads.put(Readable.from(parts));
  const secondsLeft = () => redis.ttl(GLOBAL.upload(id));
  expect(bytes).toBe(1_400_005);
  expect(await secondsLeft()).toBeGreaterThan(3000);
  expect((await uploads.take(id)).equals(Buffer.concat(parts))).toBe(true);
  expect(await secondsLeft()).toSatisfy((seconds) => seconds > 0 && seconds <= 300);
});

test("an upload that breaks off leaves nothing, and could have expired meanwhile", async () => {
  const before = await redis.keys(GLOBAL.upload("*"));
  async function* breaking() {
    yield randomBytes(2_000_000);
    const [key] = (await redis.keys(GLOBAL.upload("*"))).filter((other) => !before.includes(other));
    throw new Error(`Broke off with ${(await redis.ttl(key)) > 0 ? "an" : "no"} expiry`);
  }
  await expect(uploads.put(breaking())).rejects.toThrow("with an expiry");
  expect(await redis.keys(GLOBAL.upload("*"))).toEqual(before);
});
