import { hash } from "node:crypto";
import type { Redis } from "ioredis";
import { GLOBAL } from "./keys.ts";

const KEPT_SECONDS = 30 * 24 * 60 * 60;

const keyOf = (goalId: string, reader: string) => GLOBAL.shownRound(hash("sha256", `${goalId} ${reader}`));

/** The round of a goal's questions that each reader was last shown. */
export class ShownRounds {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async note(goalId: string, reader: string, round: number): Promise<void> {
    await this.#redis.set(keyOf(goalId, reader), round, "EX", KEPT_SECONDS);
  }

  async last(goalId: string, reader: string): Promise<number | undefined> {
    return Number(await this.#redis.get(keyOf(goalId, reader))) || undefined;
  }
}
