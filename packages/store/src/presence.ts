import { readStored, SandboxDescription } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { GLOBAL } from "./keys.ts";

/** Which services are running, and what the sandbox offers. */
export class Presence {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async beat(service: string, instance: string, validMs: number): Promise<void> {
    await this.#redis.zadd(GLOBAL.services, (await this.#now()) + validMs, `${service} ${instance}`);
  }

  async leave(service: string, instance: string): Promise<void> {
    await this.#redis.zrem(GLOBAL.services, `${service} ${instance}`);
  }

  /** One name for each running instance. */
  async services(): Promise<string[]> {
    await this.#redis.zremrangebyscore(GLOBAL.services, "-inf", await this.#now());
    const members = await this.#redis.zrangebyscore(GLOBAL.services, "-inf", "+inf");
    return members.map((member) => member.slice(0, member.indexOf(" ")));
  }

  async describeSandbox(description: SandboxDescription): Promise<void> {
    await this.#redis.set(GLOBAL.sandbox, JSON.stringify(description));
  }

  /** A damaged one is none: agents can do without, and a runner writes it afresh when it starts. */
  async sandbox(): Promise<SandboxDescription | undefined> {
    const json = await this.#redis.get(GLOBAL.sandbox);
    try {
      return json ? readStored(SandboxDescription, json, "The sandbox's description") : undefined;
    } catch {
      return undefined;
    }
  }

  // Redis's clock, since the machines' clocks may differ.
  async #now(): Promise<number> {
    const [seconds, micros] = await this.#redis.time();
    return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
  }
}
