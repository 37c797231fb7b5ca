import { type ArchiveReader, messageOf, type Order, type Progress, Unreadable } from "@floorforge/contracts";
import { FORMAT_VERSION, type UpgradedGoal, upgradeGoal } from "@floorforge/workflows";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { isOlder } from "./format.ts";
import { haltGoal, type PostedCommand } from "./halt.ts";
import { GLOBAL, goalKey, OWN_HASH } from "./keys.ts";
import { goalScript } from "./lua.ts";
import { Records } from "./records.ts";
import { APPLY, argumentsOf, stagesForLua, type Transition, transitionTo } from "./transition.ts";

const PAGE = 500;

const rewrite = goalScript<null>(`${APPLY}
local change = cjson.decode(ARGV[2])
if redis.call("HGET", goal, "version") ~= ARGV[1] or redis.call("ZSCORE", "${GLOBAL.archived}", goalId) then return end
if redis.call("LLEN", goal .. ":inbox") ~= change.inboxLength then return end
redis.call("HINCRBY", goal, "version", 1)
redis.call("HSET", goal, "format", ${FORMAT_VERSION}, "order", change.order)
redis.call("DEL", goal .. ":inbox")
for _, input in ipairs(change.inbox) do post(input) end
if not ARGV[3] then return end
apply(unpack(ARGV, 3))
for _, stage in ipairs(change.open) do redis.call("HSET", goal .. ":stages", stage.id, stage.json) end
`);

type Stored = { own: Record<string, string>; stages: string[]; inbox: string[]; events: string[] };
type Upgraded = UpgradedGoal & { transition: Transition | undefined };
type Shown = { order: Order; progress: Progress | undefined };

function upgraded({ own, stages, inbox, events }: Stored): Upgraded {
  try {
    const goal = upgradeGoal(Number(own.format), {
      order: JSON.parse(own.order ?? ""),
      state: own.state && JSON.parse(own.state),
      inbox: inbox.map((json) => JSON.parse(json)),
      events: events.map((json, index) => ({ seq: index + 1, ...JSON.parse(json) })),
    });
    const wasOpen = stages.map((json) => JSON.parse(json));
    const transition = goal.state && transitionTo(goal.state, wasOpen, { events: goal.newEvents, replies: [] });
    return { ...goal, transition };
  } catch (cause) {
    throw new Unreadable(`The goal could not be upgraded from format ${own.format}. ${messageOf(cause)}`, { cause });
  }
}

/**
 * Brings goals of earlier formats forward, each in one atomic step, so any number of processes may do so at once and
 * die at any point. A goal in the archive is upgraded only in memory, until it is restored.
 */
export class Upgrading {
  readonly #redis: Redis;
  readonly #archive: ArchiveReader | undefined;
  readonly #shown = new LRUCache<string, Shown>({ max: 1000 });

  constructor(redis: Redis, archive: ArchiveReader | undefined) {
    this.#redis = redis;
    this.#archive = archive;
  }

  /** Every goal in Redis. Those that cannot be upgraded are reported, and hold no other up. */
  async all(report: (error: Error) => void): Promise<void> {
    const ids = await this.#redis.zdiff(2, GLOBAL.goals, GLOBAL.archived);
    for (let start = 0; start < ids.length; start += PAGE) {
      const page = ids.slice(start, start + PAGE);
      const formats = await Promise.all(page.map((id) => this.#redis.hget(goalKey(id), "format")));
      for (const id of page.filter((_, index) => Number(formats[index]) !== FORMAT_VERSION)) {
        await this.goal(id).catch((error: unknown) => {
          if (!(error instanceof Unreadable)) throw error;
          report(new Unreadable(`${id}: ${error.message}`));
        });
      }
    }
  }

  /**
   * Upgrades a goal in Redis, if it needs that. Throws Unreadable if it cannot; an unfinished goal has then failed.
   * A `cancel` needs no state, so such a goal answers it instead.
   */
  async goal(goalId: string, cancel?: PostedCommand): Promise<"present" | "answered"> {
    while (isOlder(goalId, await this.#redis.hget(goalKey(goalId), "format"))) {
      const stored = await this.#read(goalId);
      if (!isOlder(goalId, stored.own.format)) break;
      const seen = { version: Number(stored.own.version), inboxLength: stored.inbox.length };
      let goal: Upgraded;
      try {
        goal = upgraded(stored);
      } catch (error) {
        if (!(await haltGoal(this.#redis, goalId, seen, messageOf(error), cancel && [cancel]))) continue;
        if (cancel) return "answered";
        throw error;
      }
      const change = JSON.stringify({
        inboxLength: seen.inboxLength,
        order: JSON.stringify(goal.order),
        inbox: goal.inbox.map((input) => JSON.stringify(input)),
        open: stagesForLua(goal.state?.open ?? []),
      });
      await rewrite(
        this.#redis,
        goalId,
        seen.version,
        change,
        ...(goal.transition ? argumentsOf(goal.transition) : []),
      );
    }
    return "present";
  }

  /** What a goal of an earlier format shows, wherever it is. Nothing is written. */
  async shown(goalId: string, version: string | null | undefined): Promise<Shown> {
    const key = `${goalId} ${version}`;
    const known = this.#shown.get(key);
    if (known) return known;
    const { order, transition } = upgraded(await this.#read(goalId));
    const shown = { order, progress: transition?.progress };
    this.#shown.set(key, shown);
    return shown;
  }

  /** The goal's version is read first, so that it shows whether the rest has changed since. */
  async #read(goalId: string): Promise<Stored> {
    const records = new Records(this.#redis, this.#archive, goalId);
    const own = await records.hash(OWN_HASH);
    const [stages, inbox, events] = await Promise.all([
      records.hash("stages"),
      records.list("inbox"),
      records.list("events"),
    ]);
    return { own, stages: Object.values(stages), inbox, events };
  }
}
