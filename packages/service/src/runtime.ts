import { join } from "node:path";
import { Archive } from "@floorforge/archive";
import { type Environment, InputError } from "@floorforge/contracts";
import { type GoalStore, Store } from "@floorforge/store";
import { type Repository, RepositoryCache } from "@floorforge/workspace";
import { type Logger, pino } from "pino";
import { Breakers } from "./breakers.ts";
import { createMetrics, type Metrics } from "./metrics/metrics.ts";
import { Queues } from "./queues.ts";
import { type Settings, serviceSettings } from "./settings.ts";

/** What the services of one process share. */
export class Runtime {
  readonly env: Environment;
  readonly settings: Settings;
  readonly log: Logger;
  readonly archive: Archive | undefined;
  readonly store: Store;
  readonly queues: Queues;
  readonly breakers: Breakers;
  readonly metrics: Metrics = createMetrics();
  readonly #repositories: RepositoryCache;

  constructor(env: Environment) {
    this.env = env;
    this.settings = serviceSettings(env);
    if (!this.settings.redisUrl) throw new InputError("Set REDIS_URL: services in separate processes meet in Redis.");
    this.log = pino({ level: this.settings.logLevel }, process.stderr);
    this.archive = this.settings.postgresUrl ? new Archive(this.settings.postgresUrl) : undefined;
    this.store = new Store(this.settings.redisUrl, (error) => this.log.warn(`Redis: ${error.message}`), this.archive);
    this.queues = new Queues(this.store.redis);
    this.breakers = new Breakers(this.store.redis);
    this.#repositories = new RepositoryCache(this.cacheDir("git"));
  }

  /** A folder for files that may vanish at any time. */
  cacheDir(name: string): string {
    return join(this.settings.home, "cache", name);
  }

  repository(goal: GoalStore): Repository {
    return this.#repositories.open(goal.id, goal.packs);
  }

  async close(): Promise<void> {
    await Promise.all([this.queues.close(), this.#repositories.close(), this.archive?.close()]);
    this.store.close();
  }
}
