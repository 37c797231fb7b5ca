import type { ArchiveReader } from "@floorforge/contracts";
import { Redis } from "ioredis";
import { Archiving } from "./archiving.ts";
import { Artifacts, RecentTexts } from "./artifacts.ts";
import { KnownCommands } from "./commands.ts";
import { Events } from "./events.ts";
import { claimFormat } from "./format.ts";
import { Goals } from "./goals.ts";
import { Journal } from "./journal.ts";
import { Leases } from "./leases.ts";
import { Ledger } from "./ledger.ts";
import { Outbox } from "./outbox.ts";
import { Packs } from "./packs.ts";
import { Planning } from "./planning.ts";
import { Presence } from "./presence.ts";
import { Records } from "./records.ts";
import { Runs } from "./runs.ts";
import { Sessions } from "./sessions.ts";
import { ShownRounds } from "./shown-rounds.ts";
import { Signals } from "./signals.ts";
import { Signers, Skills } from "./skills.ts";
import { Tokens } from "./tokens.ts";
import { Upgrading } from "./upgrading.ts";
import { Uploads } from "./uploads.ts";

/** Everything that belongs to one goal. */
export type GoalStore = {
  id: string;
  artifacts: Artifacts;
  packs: Packs;
  events: Events;
  planning: Planning;
  leases: Leases;
  journal: Journal;
  ledger: Ledger;
  runs: Runs;
};

export class Store {
  readonly redis: Redis;
  readonly goals: Goals;
  readonly presence: Presence;
  readonly commands: KnownCommands;
  readonly skills: Skills;
  readonly signers: Signers;
  readonly tokens: Tokens;
  readonly sessions: Sessions;
  readonly uploads: Uploads;
  readonly shownRounds: ShownRounds;
  readonly archiving: Archiving;
  readonly #archive: ArchiveReader | undefined;
  readonly #upgrading: Upgrading;
  readonly #onError: (error: Error) => void;
  readonly #subscriber: Redis;
  readonly #signals: Signals;
  readonly #recentTexts = new RecentTexts();

  /** Commands wait while Redis is away, however long that is: its absence must not become a stage's failure. */
  constructor(url: string, onError: (error: Error) => void, archive?: ArchiveReader) {
    const retryStrategy = (tries: number) => Math.min(tries * 50, 1000);
    this.redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy }).on("error", onError);
    this.#subscriber = this.redis.duplicate().on("error", () => {});
    this.#signals = new Signals(this.#subscriber);
    this.#archive = archive;
    this.archiving = new Archiving(this.redis, archive);
    this.#onError = onError;
    this.#upgrading = new Upgrading(this.redis, archive);
    this.goals = new Goals(this.redis, archive, this.#upgrading);
    this.uploads = new Uploads(this.redis);
    this.shownRounds = new ShownRounds(this.redis);
    this.tokens = new Tokens(this.redis);
    this.sessions = new Sessions(this.redis);
    this.presence = new Presence(this.redis);
    this.commands = new KnownCommands(this.redis);
    this.skills = new Skills(this.redis);
    this.signers = new Signers(this.redis);
  }

  /** Brings what Redis holds into this release's format. */
  async ready(): Promise<void> {
    await claimFormat(this.redis);
    await this.#upgrading.all(this.#onError);
  }

  goal(id: string): GoalStore {
    const records = new Records(this.redis, this.#archive, id);
    const artifacts = new Artifacts(this.redis, id, records, this.#recentTexts);
    return {
      id,
      artifacts,
      packs: new Packs(this.redis, id, artifacts, records),
      events: new Events(this.redis, this.#signals, id, records),
      planning: new Planning(this.redis, this.#signals, id, this.archiving, this.#upgrading),
      leases: new Leases(this.redis, id),
      journal: new Journal(this.redis, id),
      ledger: new Ledger(this.redis, id),
      runs: new Runs(this.redis, this.#signals, id),
    };
  }

  outbox(channel: string): Outbox {
    return new Outbox(this.redis, channel);
  }

  close(): void {
    this.redis.disconnect();
    this.#subscriber.disconnect();
  }
}
