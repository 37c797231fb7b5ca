import { existsSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { TreeDiffer } from "./git/differ.ts";
import { initBare, writeWhole } from "./git/folder.ts";
import {
  compress,
  EMPTY_COMMIT,
  type Entry,
  emptyCommit,
  emptyTree,
  type GitObject,
  isObjectId,
  objectHeader,
  parseTree,
} from "./git/objects.ts";
import { joinPacks } from "./git/pack.ts";
import { runGit } from "./git/process.ts";
import type { ObjectReader } from "./git/reader.ts";
import type { ResidentPool } from "./git/resident.ts";
import type { CommitId, PackStore } from "./types.ts";

/** Results that can never change, for all goals, within one budget of bytes. */
export type Memory = LRUCache<string, NonNullable<unknown>>;

export type Residents = { readers: ResidentPool<ObjectReader>; differs: ResidentPool<TreeDiffer> };

const ENTRY_BYTES = 300;

/** One goal's bare repository. A commit counts as present only once its mark is written, after all its objects. */
export class LocalRepository {
  readonly dir: string;
  /** Fetched again after a loss, since a change may name a blob of any of them. */
  readonly recentCommits = new Set<CommitId>();
  readonly #residents: Residents;
  readonly #memory: Memory;
  readonly #oneFetch = pLimit(1);

  constructor(dir: string, residents: Residents, memory: Memory) {
    this.dir = dir;
    this.#residents = residents;
    this.#memory = memory;
  }

  async fetch(commits: CommitId[], packs: PackStore): Promise<void> {
    const malformed = commits.find((commit) => !isObjectId(commit));
    if (malformed !== undefined) throw new Error(`${JSON.stringify(malformed)} is not a commit id`);
    if (![EMPTY_COMMIT, ...commits].every((commit) => this.#has(commit))) {
      await this.#oneFetch(() => this.#download(commits, packs));
    }
    utimesSync(this.dir, new Date(), new Date());
  }

  markPresent(commit: CommitId): void {
    writeFileSync(join(this.dir, "present", commit), "");
  }

  /** Makes the next fetch start over. Objects stay, because other processes may be reading them. */
  async distrust(): Promise<void> {
    for (const pool of Object.values(this.#residents)) void pool.stop(this.dir);
    const marks = await readdir(join(this.dir, "present")).catch(() => []);
    await Promise.all(marks.map((mark) => rm(join(this.dir, "present", mark), { force: true })));
  }

  async write(object: GitObject): Promise<void> {
    const path = join(this.dir, "objects", object.oid.slice(0, 2), object.oid.slice(2));
    if (!existsSync(path)) writeWhole(path, await compress(Buffer.concat([objectHeader(object), object.body])));
    this.#keep(object.oid, { ...object, body: Buffer.from(object.body) }, object.body.length);
  }

  read(oid: string): Promise<GitObject> {
    const load = async () => {
      const { type, body } = await this.#residents.readers.get(this.dir).ask("contents", oid);
      return { type: type as GitObject["type"], oid, body };
    };
    return this.remember(oid, load, (object) => object.body.length);
  }

  async sizeOf(oid: string): Promise<number> {
    const known = this.#memory.get(`${this.dir} ${oid}`) as GitObject | undefined;
    return known ? known.body.length : (await this.#residents.readers.get(this.dir).ask("info", oid)).bytes;
  }

  async treeOf(commit: CommitId): Promise<string> {
    return (await this.read(commit)).body.toString("latin1", "tree ".length, "tree ".length + 40);
  }

  patch(fromTree: string, toTree: string): Promise<string> {
    const load = () => this.#residents.differs.get(this.dir).patch(fromTree, toTree);
    return this.remember(`patch ${fromTree} ${toTree}`, load, (patch) => patch.length * 2);
  }

  entries(tree: string): Promise<Entry[]> {
    return this.rememberList(`entries ${tree}`, async () => parseTree((await this.read(tree)).body));
  }

  rememberList<T>(key: string, compute: () => Promise<T[]>): Promise<T[]> {
    return this.remember(key, compute, (list) => list.length * ENTRY_BYTES);
  }

  async remember<T extends NonNullable<unknown>>(key: string, compute: () => Promise<T>, bytes: (value: T) => number) {
    const known = this.#memory.get(`${this.dir} ${key}`) as T | undefined;
    if (known !== undefined) return known;
    const value = await compute();
    this.#keep(key, value, bytes(value));
    return value;
  }

  #keep(key: string, value: NonNullable<unknown>, bytes: number): void {
    this.#memory.set(`${this.dir} ${key}`, value, { size: bytes + key.length + 2 * ENTRY_BYTES });
  }

  #has(commit: CommitId): boolean {
    return existsSync(join(this.dir, "present", commit));
  }

  async #download(commits: CommitId[], packs: PackStore): Promise<void> {
    if (!this.#has(EMPTY_COMMIT)) await this.#create();
    const wanted = new Set(commits.filter((commit) => !this.#has(commit)));
    const thin: Buffer[] = [];
    for (const commit of wanted) {
      const stored = await packs.get(commit);
      if (!stored) throw new Error(`The commit ${commit} is not among this goal's packs`);
      for (const need of stored.needs) if (!this.#has(need)) wanted.add(need);
      // A root's pack may be a user's, which is large and may hold deltas, so it is not joined to the others.
      if (stored.needs.length === 0) await this.#index(stored.pack);
      else thin.push(stored.pack);
    }
    if (thin.length > 0) await this.#index(joinPacks(thin));
    for (const commit of wanted) this.markPresent(commit);
  }

  async #index(pack: Buffer): Promise<void> {
    await runGit(this.dir, ["index-pack", "--stdin"], { input: pack });
  }

  async #create(): Promise<void> {
    initBare(this.dir);
    mkdirSync(join(this.dir, "present"), { recursive: true });
    await this.write(emptyTree);
    await this.write(emptyCommit);
    this.markPresent(EMPTY_COMMIT);
  }
}
