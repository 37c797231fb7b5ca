import { createHash, randomBytes } from "node:crypto";
import {
  type ArchiveReader,
  CommonOrder,
  type Goal,
  GoalKind,
  type GoalPage,
  hasEnded,
  Order,
  oneLine,
  type PlannerInput,
  type Progress,
  readStored,
  slugOf,
  TransientFault,
  Unreadable,
} from "@floorforge/contracts";
import { ADMIN_NAME } from "@floorforge/contracts/access";
import { FORMAT_VERSION } from "@floorforge/workflows";
import type { Redis } from "ioredis";
import { z } from "zod";
import { isOlder } from "./format.ts";
import { GLOBAL, GOAL_PARTS, goalKey, OWN_HASH, partKey } from "./keys.ts";
import { spendingOf } from "./ledger.ts";
import { goalScript } from "./lua.ts";
import { readProgress } from "./progress.ts";
import { NoArchive, Records } from "./records.ts";
import type { Upgrading } from "./upgrading.ts";

const IDEMPOTENCY_SECONDS = 24 * 60 * 60;
const REMOVAL_KNOWN_MS = 24 * 60 * 60 * 1000;
const GOAL_ID = /^\w+$/;
const EXCERPT_LENGTH = 1000;

/** `fingerprint` tells a repeated request from another one that reuses the key. */
export type Idempotency = { key: string; fingerprint: string };
const Created = z.object({ goalId: z.string(), fingerprint: z.string() });
export type Created = z.infer<typeof Created>;

const readCreated = (json: string) => readStored(Created, json, "The record of this idempotency key");

const create = goalScript<string>(`
local created, idempotencyKey = ARGV[1], ARGV[2]
if idempotencyKey ~= "" then
  local earlier = redis.call("GET", idempotencyKey)
  if earlier then return earlier end
  redis.call("SET", idempotencyKey, created, "EX", ${IDEMPOTENCY_SECONDS})
end
if redis.call("HSETNX", goal, "version", 0) == 0 then return created end
redis.call("HSET", goal, "format", ${FORMAT_VERSION}, "order", ARGV[3], "progress", ARGV[4], "createdAt", ARGV[5])
redis.call("HSET", goal, "excerpt", ARGV[#ARGV])
redis.call("ZADD", "${GLOBAL.goals}", ARGV[6], goalId)
post(ARGV[7])
return created
`);

// The archiver deletes the archive's copy, so that removing a goal does not wait for PostgreSQL.
const remove = goalScript<0 | 1>(`
local version, now = table.remove(ARGV, 1), tonumber(table.remove(ARGV, 1))
if version ~= "any" and version ~= (redis.call("HGET", goal, "version") or "") then return 0 end
for _, stageId in ipairs(redis.call("HKEYS", goal .. ":stages")) do
  -- Its owner's month must not keep the reservation, but a damaged one must not keep the goal.
  pcall(expireReservation, stageId)
  dropStageParts(stageId)
end
redis.call("UNLINK", goal, unpack(ARGV))
redis.call("SREM", active, goalId)
redis.call("ZREM", "${GLOBAL.archived}", goalId)
redis.call("ZREM", "${GLOBAL.sleeping}", goalId)
if redis.call("ZREM", "${GLOBAL.goals}", goalId) == 0 then return 1 end
if redis.call("EXISTS", "${GLOBAL.archiveInUse}") == 1 then redis.call("SADD", "${GLOBAL.archiveRemovals}", goalId) end
redis.call("ZREMRANGEBYSCORE", "${GLOBAL.removed}", 0, now - ${REMOVAL_KNOWN_MS})
redis.call("ZADD", "${GLOBAL.removed}", now, goalId)
redis.call("PUBLISH", goal .. ":events", "")
return 1
`);

const rouse = goalScript<null>(`
if redis.call("ZREM", "${GLOBAL.sleeping}", goalId) == 1 and redis.call("EXISTS", goal) == 1 then post(ARGV[1]) end
`);

const idempotencyKey = ({ key }: Idempotency) => GLOBAL.idempotency(createHash("sha256").update(key).digest("hex"));

/** It starts with a letter, since BullMQ refuses job ids that read as integers. */
export const newGoalId = (): string => `g${randomBytes(6).toString("hex")}`;

// A goal that cannot be read, or whose archive has been given up, does not keep the others from being listed.
function unlessOutOfReach(error: unknown): undefined {
  if (!(error instanceof NoArchive || error instanceof Unreadable)) throw error;
}

/** As much of an order as a goal shows. The rest may be damaged, and the goal can still be seen and removed. */
const Heading = CommonOrder.pick({ text: true, owner: true, replay: true }).extend({ kind: GoalKind });

/** The list of goals, and each goal as the API shows it. */
export class Goals {
  readonly #redis: Redis;
  readonly #archive: ArchiveReader | undefined;
  readonly #upgrading: Upgrading;

  constructor(redis: Redis, archive: ArchiveReader | undefined, upgrading: Upgrading) {
    this.#upgrading = upgrading;
    this.#redis = redis;
    this.#archive = archive;
  }

  /** Gives the earlier goal instead when the idempotency key has been used. */
  async create(goalId: string, order: Order, idempotency?: Idempotency): Promise<Created> {
    const now = new Date();
    const at = now.toISOString();
    const progress: Progress = { status: "running", floors: [], tasks: [], budgetUsd: order.budgetUsd, updatedAt: at };
    const start: PlannerInput = { type: "start", at, goalId, order };
    const created: Created = { goalId, fingerprint: idempotency?.fingerprint ?? "" };
    const key = idempotency ? idempotencyKey(idempotency) : "";
    const fields = [JSON.stringify(order), JSON.stringify(progress), at, now.getTime(), JSON.stringify(start)];
    return readCreated(
      await create(this.#redis, goalId, JSON.stringify(created), key, ...fields, oneLine(order.text, EXCERPT_LENGTH)),
    );
  }

  /** The goal that this idempotency key has made, if any. */
  async createdWith(idempotency: Idempotency): Promise<Created | undefined> {
    const json = await this.#redis.get(idempotencyKey(idempotency));
    return json ? readCreated(json) : undefined;
  }

  async find(goalId: string): Promise<Goal | undefined> {
    if (!GOAL_ID.test(goalId)) return undefined;
    const records = new Records(this.#redis, this.#archive, goalId);
    const [[orderJson, progressJson, createdAt, format, version], accounts] = await Promise.all([
      records.fields(OWN_HASH, "order", "progress", "createdAt", "format", "version"),
      records.hash("ledger"),
    ]);
    if (!orderJson || !progressJson || !createdAt) return undefined;
    const upgraded = isOlder(goalId, format)
      ? await this.#upgrading.shown(goalId, version).catch(unlessOutOfReach)
      : undefined;
    const heading = upgraded?.order ?? readStored(Heading, orderJson, `The order of the goal ${goalId}`);
    const { kind, text, replay, owner = ADMIN_NAME } = heading;
    const progress = upgraded?.progress ?? readProgress(progressJson);
    const identity = { id: goalId, kind, text, owner, slug: slugOf(text), replayed: replay !== undefined, createdAt };
    return { ...identity, ...progress, ...spendingOf(accounts) };
  }

  async order(goalId: string): Promise<Order | undefined> {
    const records = new Records(this.#redis, this.#archive, goalId);
    const [json, format, version] = await records.fields(OWN_HASH, "order", "format", "version");
    if (!json) return undefined;
    if (isOlder(goalId, format)) return (await this.#upgrading.shown(goalId, version)).order;
    return readStored(Order, json, `The order of the goal ${goalId}`);
  }

  /** Newest first. Nothing when `after` is no goal's id. */
  async page(limit: number, after?: string): Promise<GoalPage | undefined> {
    const rank = after === undefined ? -1 : await this.#redis.zrevrank(GLOBAL.goals, after);
    if (rank === null) return undefined;
    const ids = await this.#redis.zrevrange(GLOBAL.goals, rank + 1, rank + 1 + limit);
    let leftOut: string | undefined;
    // Running goals are all in Redis, and are listed while the archive is down.
    const unlessAway = (error: unknown) => {
      if (error instanceof NoArchive || !(error instanceof TransientFault)) return unlessOutOfReach(error);
      leftOut = `Archived goals are left out. ${error.message}`;
      return undefined;
    };
    const goals = await Promise.all(ids.slice(0, limit).map((id) => this.find(id).catch(unlessAway)));
    return {
      leftOut,
      goals: goals.filter((goal) => goal !== undefined),
      next: ids.length > limit ? (ids.at(-2) ?? null) : null,
    };
  }

  active(): Promise<string[]> {
    return this.#redis.smembers(GLOBAL.active);
  }

  /** Tells each goal that waits for a time that has come. That makes it active. */
  async rouseSleepers(): Promise<void> {
    const now = new Date();
    const input: PlannerInput = { type: "time", at: now.toISOString() };
    for (const goalId of await this.#redis.zrangebyscore(GLOBAL.sleeping, "-inf", now.getTime())) {
      await rouse(this.#redis, goalId, JSON.stringify(input));
    }
  }

  /** Whether any goal will go on by itself later. */
  async anySleeping(): Promise<boolean> {
    return (await this.#redis.exists(GLOBAL.sleeping)) === 1;
  }

  /** Removes a goal and everything that belongs to it. */
  async remove(goalId: string): Promise<void> {
    await this.#remove(goalId, "any");
  }

  /** The same, unless it is under way, as a command may make it at any moment. Gives the goal as it last was. */
  async removeIfEnded(goalId: string): Promise<Goal | undefined> {
    if (!GOAL_ID.test(goalId)) return undefined;
    for (;;) {
      const version = await this.#redis.hget(goalKey(goalId), "version");
      const goal = await this.find(goalId);
      if (!goal || !hasEnded(goal.status) || (await this.#remove(goalId, version ?? ""))) return goal;
    }
  }

  #remove(goalId: string, version: string): Promise<0 | 1> {
    return remove(this.#redis, goalId, version, Date.now(), ...GOAL_PARTS.map((part) => partKey(goalId, part)));
  }
}
