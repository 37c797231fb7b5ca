import { randomBytes } from "node:crypto";
import type { Upload } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { GLOBAL } from "./keys.ts";

const CHUNK_BYTES = 1024 * 1024;
const UNTAKEN_SECONDS = 60 * 60;
// Long enough for a client to repeat a request that broke off.
const TAKEN_SECONDS = 5 * 60;

async function* inChunks(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const part of stream) {
    parts.push(part);
    size += part.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(parts);
    parts = [];
    size = 0;
  }
  yield Buffer.concat(parts);
}

/** Bytes that wait for the goal that will take them. Each expires by itself, even one that was left half-written. */
export class Uploads {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async put(stream: AsyncIterable<Buffer>): Promise<Upload> {
    const id = `u${randomBytes(12).toString("hex")}`;
    const key = GLOBAL.upload(id);
    let [chunks, bytes] = [0, 0];
    try {
      for await (const chunk of inChunks(stream)) {
        await this.#write(key, `${chunks++}`, chunk);
        bytes += chunk.length;
      }
      await this.#write(key, "chunks", chunks);
    } catch (error) {
      await this.#redis.unlink(key);
      throw error;
    }
    return { id, bytes, expiresAt: new Date(Date.now() + UNTAKEN_SECONDS * 1000).toISOString() };
  }

  /** Undefined when it is unknown or has expired. */
  async take(id: string): Promise<Buffer | undefined> {
    const key = GLOBAL.upload(id);
    if (!(await this.#redis.expire(key, TAKEN_SECONDS))) return undefined;
    const count = Number(await this.#redis.hget(key, "chunks"));
    const chunks: Buffer[] = [];
    do {
      const chunk = await this.#redis.hgetBuffer(key, `${chunks.length}`);
      if (!chunk) return undefined;
      chunks.push(chunk);
    } while (chunks.length < count);
    return Buffer.concat(chunks);
  }

  async #write(key: string, field: string, value: Buffer | number): Promise<void> {
    const results = await this.#redis.multi().hset(key, field, value).expire(key, UNTAKEN_SECONDS).exec();
    for (const [error] of results ?? []) if (error) throw error;
  }
}
