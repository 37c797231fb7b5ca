import { ProjectSettings, readIfSound } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { GLOBAL } from "./keys.ts";

const Known = ProjectSettings.pick({ setup: true, prepare: true, test: true, tools: true }).strip();

/** The commands that last gave each repository its baseline. It is a cache: what cannot be read is found again. */
export class KnownCommands {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async keep(identity: string, settings: Partial<ProjectSettings>): Promise<void> {
    await this.#redis.hset(GLOBAL.commands, identity, JSON.stringify(Known.parse(settings)));
  }

  async find(identity: string): Promise<Partial<ProjectSettings> | undefined> {
    return readIfSound(Known, await this.#redis.hget(GLOBAL.commands, identity));
  }
}
