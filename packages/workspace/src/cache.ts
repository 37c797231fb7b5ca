import { hash } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { TreeDiffer } from "./git/differ.ts";
import { ObjectReader } from "./git/reader.ts";
import { ResidentPool } from "./git/resident.ts";
import { LocalRepository, type Memory } from "./local.ts";
import { openRepository } from "./repository.ts";
import type { PackStore, Repository } from "./types.ts";

const MIB = 1024 * 1024;
const SWEEP_EVERY_MS = 10 * 60_000;
const KEEP_IDLE_MS = 60 * 60_000;
const OPERATIONS_AT_ONCE = 8;
const REPOSITORY_NAME = /^[0-9a-f]{32}\.v1\.git$/;

/** Bare repositories under one folder, which processes may share and anyone may delete. */
export class RepositoryCache {
  readonly #dir: string;
  readonly #residents = { readers: new ResidentPool(ObjectReader), differs: new ResidentPool(TreeDiffer) };
  readonly #memory: Memory = new LRUCache({ maxSize: 32 * MIB, maxEntrySize: 8 * MIB });
  readonly #locals = new LRUCache<string, LocalRepository>({ max: 1000 });
  readonly #limit = pLimit(OPERATIONS_AT_ONCE);
  readonly #sweeper: NodeJS.Timeout;
  #sweeping: Promise<void>;

  constructor(dir: string) {
    this.#dir = resolve(dir);
    this.#sweeping = this.#sweep();
    this.#sweeper = setInterval(() => {
      this.#sweeping = this.#sweep();
    }, SWEEP_EVERY_MS).unref();
  }

  open(goalId: string, packs: PackStore): Repository {
    const dir = join(this.#dir, `${hash("sha256", goalId).slice(0, 32)}.v1.git`);
    const local = this.#locals.get(dir) ?? new LocalRepository(dir, this.#residents, this.#memory);
    this.#locals.set(dir, local);
    return openRepository(local, packs, this.#limit);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all([this.#sweeping, ...Object.values(this.#residents).map((pool) => pool.close())]);
  }

  /** Failures are left to the next sweep: another process may be removing the same folder. */
  async #sweep(): Promise<void> {
    const names = await readdir(this.#dir).catch(() => []);
    for (const name of names.filter((name) => REPOSITORY_NAME.test(name))) {
      await removeIfIdle(join(this.#dir, name)).catch(() => {});
    }
  }
}

async function removeIfIdle(dir: string): Promise<void> {
  if (Date.now() - (await stat(dir)).mtimeMs > KEEP_IDLE_MS) await rm(dir, { recursive: true, force: true });
}
