import { type ArchiveReader, TransientFault } from "@floorforge/contracts";
import type { ChainableCommander, Redis } from "ioredis";
import { GLOBAL, type RecordPart, recordKey } from "./keys.ts";

export class NoArchive extends TransientFault {
  constructor(goalId: string) {
    super(`The goal ${goalId} is archived in PostgreSQL, and POSTGRES_URL is not set.`);
  }
}

const ARCHIVED = Symbol("archived");

/** Reads what a goal keeps, wherever that is. A goal that is not archived never depends on the archive. */
export class Records {
  readonly #redis: Redis;
  readonly #archive: ArchiveReader | undefined;
  readonly #goalId: string;

  constructor(redis: Redis, archive: ArchiveReader | undefined, goalId: string) {
    this.#redis = redis;
    this.#archive = archive;
    this.#goalId = goalId;
  }

  async bytes(part: RecordPart, field: string): Promise<Buffer | undefined> {
    const live = await this.#live<Buffer | null>(part, (step, key) => step.hgetBuffer(key, field));
    return live === ARCHIVED ? (await this.#archived(part, [field])).get(field) : (live ?? undefined);
  }

  async fields(part: RecordPart, ...fields: string[]): Promise<(string | null)[]> {
    const live = await this.#live<(string | null)[]>(part, (step, key) => step.hmget(key, ...fields));
    if (live !== ARCHIVED) return live;
    const found = await this.#archived(part, fields);
    return fields.map((field) => found.get(field)?.toString() ?? null);
  }

  async hash(part: RecordPart): Promise<Record<string, string>> {
    const live = await this.#live<Record<string, string>>(part, (step, key) => step.hgetall(key));
    if (live !== ARCHIVED) return live;
    return Object.fromEntries([...(await this.#archived(part))].map(([field, value]) => [field, String(value)]));
  }

  async range(part: RecordPart, from: number, count: number): Promise<string[]> {
    const live = await this.#live<string[]>(part, (step, key) => step.lrange(key, from, from + count - 1));
    if (live !== ARCHIVED) return live;
    const indexes = Array.from({ length: count }, (_, offset) => String(from + offset));
    const found = await this.#archived(part, indexes);
    return indexes.flatMap((index) => found.get(index)?.toString() ?? []);
  }

  // One step, since the goal may be moving either way.
  async #live<T>(part: RecordPart, read: (step: ChainableCommander, key: string) => ChainableCommander) {
    const step = this.#redis.multi().zscore(GLOBAL.archived, this.#goalId);
    const answers = (await read(step, recordKey(this.#goalId, part)).exec()) ?? [];
    const [version, value] = answers.map(([error, answer]) => {
      if (error) throw error;
      return answer;
    });
    return version === null ? (value as T) : ARCHIVED;
  }

  #archived(part: RecordPart, fields?: string[]): Promise<Map<string, Buffer>> {
    if (!this.#archive) throw new NoArchive(this.#goalId);
    return this.#archive.read(this.#goalId, part, fields);
  }
}
