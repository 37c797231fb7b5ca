import type { Redis } from "ioredis";
import { GLOBAL } from "./keys.ts";

/** Browsers' sessions, and the tickets that open them. Each maps its secret's digest to that of the token behind it. */
export class Sessions {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async issueTicket(digest: string, tokenDigest: string, seconds: number): Promise<void> {
    await this.#redis.set(GLOBAL.ticket(digest), tokenDigest, "EX", seconds);
  }

  /** Only the first caller gets an answer. */
  async redeemTicket(digest: string): Promise<string | undefined> {
    return (await this.#redis.getdel(GLOBAL.ticket(digest))) ?? undefined;
  }

  async open(digest: string, tokenDigest: string, seconds: number): Promise<void> {
    await this.#redis.set(GLOBAL.session(digest), tokenDigest, "EX", seconds);
  }

  async find(digest: string): Promise<string | undefined> {
    return (await this.#redis.get(GLOBAL.session(digest))) ?? undefined;
  }

  async close(digest: string): Promise<void> {
    await this.#redis.del(GLOBAL.session(digest));
  }
}
