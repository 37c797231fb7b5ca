import { createHash, randomBytes } from "node:crypto";
import {
  type ArchiveReader,
  type Goal,
  type GoalPage,
  type Order,
  oneLine,
  type PlannerInput,
  type Progress,
  slugOf,
} from "@floorforge/contracts";
import { ADMIN_NAME } from "@floorforge/contracts/access";
import type { Redis } from "ioredis";
import { FORMAT_VERSION, GLOBAL, GOAL_PARTS, OWN_HASH, partKey } from "./keys.ts";
import { spendingOf } from "./ledger.ts";
import { goalScript } from "./lua.ts";
import { NoArchive, Records } from "./records.ts";

const IDEMPOTENCY_SECONDS = 24 * 60 * 60;
const EXCERPT_LENGTH = 1000;

/** `fingerprint` tells a repeated request from another one that reuses the key. */
export type Idempotency = { key: string; fingerprint: string };
export type Created = { goalId: string; fingerprint: string };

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
const remove = goalScript<null>(`
redis.call("UNLINK", goal, unpack(ARGV))
redis.call("SREM", active, goalId)
redis.call("ZREM", "${GLOBAL.archived}", goalId)
if redis.call("ZREM", "${GLOBAL.goals}", goalId) == 1 and redis.call("EXISTS", "${GLOBAL.archiveInUse}") == 1 then
  redis.call("SADD", "${GLOBAL.archiveRemovals}", goalId)
end
`);

const idempotencyKey = ({ key }: Idempotency) => GLOBAL.idempotency(createHash("sha256").update(key).digest("hex"));

/** It starts with a letter, since BullMQ refuses job ids that read as integers. */
export const newGoalId = (): string => `g${randomBytes(6).toString("hex")}`;

// An installation that has given up its archive still lists its other goals.
function unlessNoArchive(error: unknown): undefined {
  if (!(error instanceof NoArchive)) throw error;
}

/** The list of goals, and each goal as the API shows it. */
export class Goals {
  readonly #redis: Redis;
  readonly #archive: ArchiveReader | undefined;

  constructor(redis: Redis, archive: ArchiveReader | undefined) {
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
    return JSON.parse(
      await create(this.#redis, goalId, JSON.stringify(created), key, ...fields, oneLine(order.text, EXCERPT_LENGTH)),
    );
  }

  /** The goal that this idempotency key has made, if any. */
  async createdWith(idempotency: Idempotency): Promise<Created | undefined> {
    const json = await this.#redis.get(idempotencyKey(idempotency));
    return json ? JSON.parse(json) : undefined;
  }

  async find(goalId: string): Promise<Goal | undefined> {
    if (!/^\w+$/.test(goalId)) return undefined;
    const records = new Records(this.#redis, this.#archive, goalId);
    const [[orderJson, progressJson, createdAt], accounts] = await Promise.all([
      records.fields(OWN_HASH, "order", "progress", "createdAt"),
      records.hash("ledger"),
    ]);
    if (!orderJson || !progressJson || !createdAt) return undefined;
    const { kind, text, replay, owner = ADMIN_NAME }: Order = JSON.parse(orderJson);
    const progress: Progress = JSON.parse(progressJson);
    const identity = { id: goalId, kind, text, owner, slug: slugOf(text), replayed: replay !== undefined, createdAt };
    return { ...identity, ...progress, ...spendingOf(accounts) };
  }

  async order(goalId: string): Promise<Order | undefined> {
    const [json] = await new Records(this.#redis, this.#archive, goalId).fields(OWN_HASH, "order");
    return json ? JSON.parse(json) : undefined;
  }

  /** Newest first. Nothing when `after` is no goal's id. */
  async page(limit: number, after?: string): Promise<GoalPage | undefined> {
    const rank = after === undefined ? -1 : await this.#redis.zrevrank(GLOBAL.goals, after);
    if (rank === null) return undefined;
    const ids = await this.#redis.zrevrange(GLOBAL.goals, rank + 1, rank + 1 + limit);
    const goals = await Promise.all(ids.slice(0, limit).map((id) => this.find(id).catch(unlessNoArchive)));
    return {
      goals: goals.filter((goal) => goal !== undefined),
      next: ids.length > limit ? (ids.at(-2) ?? null) : null,
    };
  }

  active(): Promise<string[]> {
    return this.#redis.smembers(GLOBAL.active);
  }

  /** Removes a goal and everything that belongs to it. */
  async remove(goalId: string): Promise<void> {
    const stageIds = await this.#redis.hkeys(partKey(goalId, "stages"));
    const parts = [...GOAL_PARTS, ...stageIds.flatMap((id) => [`journal:${id}`, `runs:${id}`] as const)];
    await remove(this.#redis, goalId, ...parts.map((part) => partKey(goalId, part)));
  }
}
