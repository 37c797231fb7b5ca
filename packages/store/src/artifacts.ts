import { createHash } from "node:crypto";
import {
  type ArtifactId,
  CheckReport,
  NO_RULES,
  type Note,
  Plan,
  parseStored,
  Rules,
  readStored,
  type Snapshot,
  Transcript,
  Unreadable,
} from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { GLOBAL, partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import type { Records } from "./records.ts";

// Small enough that one command never holds Redis up.
const CHUNK_BYTES = 1024 * 1024;

const idOf = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

const putChunk = goalScript<null>(`
if not redis.call("ZSCORE", "${GLOBAL.removed}", goalId) then redis.call("HSET", goal .. ":artifacts", ARGV[1], ARGV[2]) end
`);

/** The short texts that a process used last. Each stage reads its plan and rules several times. */
export class RecentTexts extends LRUCache<string, string> {
  constructor() {
    super({ maxSize: 8 * 1024 * 1024, maxEntrySize: 256 * 1024, sizeCalculation: (text) => text.length + 200 });
  }
}

/** A goal's immutable results, named by their content. Writing one twice is harmless, so writes need no fence. */
export class Artifacts {
  readonly #redis: Redis;
  readonly #goalId: string;
  readonly #key: string;
  readonly #records: Records;
  readonly #recent: RecentTexts;

  constructor(redis: Redis, goalId: string, records: Records, recent: RecentTexts) {
    this.#recent = recent;
    this.#redis = redis;
    this.#records = records;
    this.#goalId = goalId;
    this.#key = partKey(goalId, "artifacts");
  }

  async put(content: Buffer | string): Promise<ArtifactId> {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const id = idOf(bytes);
    const chunk = (index: number) => bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    // The first chunk goes last, so that an artifact is never seen in part.
    for (let index = Math.floor(bytes.length / CHUNK_BYTES); index >= 0; index--) {
      await putChunk(this.#redis, this.#goalId, `${id}:${index}`, chunk(index));
    }
    return id;
  }

  async find(id: ArtifactId): Promise<Buffer | undefined> {
    const chunks: Buffer[] = [];
    do {
      const chunk = await this.#records.bytes("artifacts", `${id}:${chunks.length}`);
      if (!chunk) return undefined;
      chunks.push(chunk);
    } while (chunks.at(-1)?.length === CHUNK_BYTES);
    const bytes = Buffer.concat(chunks);
    if (idOf(bytes) !== id) throw new Unreadable(`The artifact ${id} cannot be read: its content has changed.`);
    return bytes;
  }

  async bytes(id: ArtifactId): Promise<Buffer> {
    const bytes = await this.find(id);
    if (!bytes) throw new Error(`Artifact ${id} is missing from Redis`);
    return bytes;
  }

  async text(id: ArtifactId): Promise<string> {
    const text = this.#recent.get(`${this.#key} ${id}`) ?? (await this.bytes(id)).toString();
    this.#recent.set(`${this.#key} ${id}`, text);
    return text;
  }

  putJson(value: unknown): Promise<ArtifactId> {
    return this.put(JSON.stringify(value));
  }

  async json<T>(id: ArtifactId, schema: z.ZodType<T>): Promise<T> {
    return readStored(schema, await this.text(id), `The artifact ${id}`);
  }

  /** Unlike `json`, upgraded and with the defaults of the fields that it leaves out. */
  async parsed<T>(id: ArtifactId, schema: z.ZodType<T>): Promise<T> {
    return parseStored(schema, await this.json(id, z.unknown()), `The artifact ${id}`);
  }

  plan(id: ArtifactId): Promise<Plan> {
    return this.parsed(id, Plan);
  }

  report(id: ArtifactId): Promise<CheckReport> {
    return this.json(id, CheckReport);
  }

  async transcript(id: ArtifactId): Promise<Transcript> {
    return readStored(Transcript, await this.text(id), `The transcript ${id}`);
  }

  async note(note: Note): Promise<string> {
    return "text" in note ? note.text : this.text(note.artifact);
  }

  async rules({ rules }: Snapshot): Promise<Rules> {
    return rules ? this.json(rules, Rules) : NO_RULES;
  }
}
