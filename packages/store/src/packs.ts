import { ArtifactId, readStored } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { z } from "zod";
import type { Artifacts } from "./artifacts.ts";
import { GLOBAL, partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import type { Records } from "./records.ts";

const StoredPack = z.object({ artifact: ArtifactId, needs: z.array(z.string()) });

const TOTAL = "totalBytes";

const put = goalScript<null>(`
if redis.call("ZSCORE", "${GLOBAL.removed}", goalId) then return end
if redis.call("HSETNX", goal .. ":packs", ARGV[1], ARGV[2]) == 1 then
  redis.call("HINCRBY", goal .. ":packs", "${TOTAL}", ARGV[3])
end
`);

/** A goal's git objects: for each commit, a pack and the commits that the pack builds on. */
export class Packs {
  readonly #redis: Redis;
  readonly #goalId: string;
  readonly #key: string;
  readonly #records: Records;
  readonly #artifacts: Artifacts;

  constructor(redis: Redis, goalId: string, artifacts: Artifacts, records: Records) {
    this.#redis = redis;
    this.#records = records;
    this.#goalId = goalId;
    this.#key = partKey(goalId, "packs");
    this.#artifacts = artifacts;
  }

  async put(commit: string, pack: Buffer, needs: string[]): Promise<void> {
    // The first pack stays: a later one might need a commit that needs this one.
    const entry = JSON.stringify({ artifact: await this.#artifacts.put(pack), needs });
    await put(this.#redis, this.#goalId, commit, entry, pack.length);
  }

  /** The size of every version of the goal's files, compressed. */
  async totalBytes(): Promise<number> {
    return Number(await this.#redis.hget(this.#key, TOTAL));
  }

  async get(commit: string): Promise<{ pack: Buffer; needs: string[] } | undefined> {
    const [json] = await this.#records.fields("packs", commit);
    if (!json) return undefined;
    const { artifact, needs } = readStored(StoredPack, json, `The pack of ${commit}`);
    return { pack: await this.#artifacts.bytes(artifact), needs };
  }
}
