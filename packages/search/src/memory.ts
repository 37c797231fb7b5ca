import { MemoryRecord, readIfSound } from "@floorforge/contracts";
import { GLOBAL, type Store } from "@floorforge/store";
import MiniSearch from "minisearch";

const MOST_RECORDS = 1000;
const QUERY_CHARACTERS = 2000;
// These would make every record a match for every floor, and a brief pays for each record.
const FILLER = new Set(
  "a an and are as at be by for from has have how i in is it its of on or that the this to what when which with".split(
    " ",
  ),
);

type Loaded = { revision: string | null; records: MemoryRecord[]; index?: MiniSearch<MemoryRecord> };

function indexOf(records: MemoryRecord[]): MiniSearch<MemoryRecord> {
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  const index = new MiniSearch<MemoryRecord>({
    fields: ["title", "libraries", "description", "approach", "failures", "fix"],
    // Unlike splitting at spaces, this finds the words of Chinese, Japanese and Thai too.
    tokenize: (text) =>
      [...segmenter.segment(text)].flatMap(({ segment, isWordLike }) => (isWordLike ? segment.split(".") : [])),
    processTerm: (term) => (FILLER.has(term.toLowerCase()) ? null : term.toLowerCase()),
    searchOptions: { boost: { title: 3, libraries: 2 }, prefix: (term) => term.length > 3 },
  });
  index.addAll(records);
  return index;
}

/** Short records of floors that have ended. They live in Redis, and outlast their goals. */
class PatternMemory {
  readonly #redis: Store["redis"];
  #loaded: Loaded | undefined;

  constructor({ redis }: Store) {
    this.#redis = redis;
  }

  /** Replaces any record with the same id. The oldest give way when it is full. */
  async remember(record: MemoryRecord): Promise<void> {
    await this.#redis.multi().hset(GLOBAL.memory, record.id, JSON.stringify(record)).incr(GLOBAL.memoryRevision).exec();
    if ((await this.#redis.hlen(GLOBAL.memory)) <= MOST_RECORDS) return;
    await this.forget((await this.list()).slice(MOST_RECORDS).map(({ id }) => id));
  }

  /** Gives how many of them there were. */
  async forget(ids: string[]): Promise<number> {
    if (ids.length === 0) return 0;
    const results = await this.#redis
      .multi()
      .hdel(GLOBAL.memory, ...ids)
      .incr(GLOBAL.memoryRevision)
      .exec();
    return Number(results?.[0]?.[1]);
  }

  /** Newest first. */
  async list(): Promise<MemoryRecord[]> {
    return (await this.#load()).records;
  }

  /** Closest first. */
  async search(query: string): Promise<MemoryRecord[]> {
    const loaded = await this.#load();
    if (loaded.records.length === 0) return [];
    loaded.index ??= indexOf(loaded.records);
    const byId = new Map(loaded.records.map((record) => [record.id, record]));
    return loaded.index.search(query.slice(0, QUERY_CHARACTERS)).flatMap(({ id }) => byId.get(id) ?? []);
  }

  async #load(): Promise<Loaded> {
    const revision = await this.#redis.get(GLOBAL.memoryRevision);
    if (this.#loaded?.revision === revision) return this.#loaded;
    // A record that this release cannot read stays in Redis, and is offered to no one.
    const records = (await this.#redis.hvals(GLOBAL.memory)).flatMap((json) => readIfSound(MemoryRecord, json) ?? []);
    this.#loaded = { revision, records: records.sort((a, b) => b.createdAt.localeCompare(a.createdAt)) };
    return this.#loaded;
  }
}

const memories = new WeakMap<Store, PatternMemory>();

/** One for each store, so that its index is built once for each change. */
export function patternMemory(store: Store): PatternMemory {
  const memory = memories.get(store) ?? new PatternMemory(store);
  memories.set(store, memory);
  return memory;
}
