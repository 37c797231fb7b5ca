import {
  type Hold,
  messageOf,
  Order,
  type Outcome,
  type PlannerInput,
  readStored,
  Stage,
  TASKS,
  type TaskName,
} from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { z } from "zod";
import { partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";

/** The right to write for a stage. Every claim and every new delivery raises the fence, which ends older leases. */
export type Lease = { stageId: string; fence: number };

export class LeaseLost extends Error {
  constructor() {
    super("The stage was closed, or given to another worker");
  }
}

/** `crashes` and `faults` count the workers that vanished and the tries that failed since the stage last got further. */
export type Claim = {
  lease: Lease;
  stage: Stage;
  order: Order;
  epoch: number;
  first: boolean;
  crashes: number;
  faults: number;
};

const StoredLease = z.object({
  task: z.enum(Object.keys(TASKS) as TaskName[]),
  delivery: z.int(),
  fence: z.int(),
  claims: z.int(),
  crashes: z.int(),
  faults: z.int(),
  done: z.literal(true).optional(),
});

export type OpenStage = { stageId: string } & z.infer<typeof StoredLease>;

const readLease = (stageId: string, json: string): OpenStage => ({
  stageId,
  ...readStored(StoredLease, json, `The lease of ${stageId}`),
});

const claim = goalScript<[string, string, string, string] | null>(`
local stageId, lease = ARGV[1], readJson(":leases", ARGV[1])
local fields = redis.call("HMGET", goal, "held", "order", "epoch")
if not lease or lease.done or lease.delivery ~= tonumber(ARGV[2]) or fields[1] == "1" or not isPresentFormat() then return end
if lease.running then lease.crashes = lease.crashes + 1 end
lease.running, lease.fence, lease.claims = true, lease.fence + 1, lease.claims + 1
saveLease(stageId, lease)
expireReservation(stageId)
return { cjson.encode(lease), redis.call("HGET", goal .. ":stages", stageId), fields[2], fields[3] }
`);

const finish = goalScript<0 | 1>(`
local lease = ownLease(ARGV[1], ARGV[2])
if not lease then return 0 end
lease.done = true
saveLease(ARGV[1], lease)
post(ARGV[3])
return 1
`);

const release = goalScript<null>(`
local lease = ownLease(ARGV[1], ARGV[2])
if not lease or not lease.running then return end
lease.running, lease.faults = nil, lease.faults + tonumber(ARGV[3])
if ARGV[4] then
  lease.crashes, lease.faults = 0, 0
  post(ARGV[4])
end
saveLease(ARGV[1], lease)
`);

const redeliver = goalScript<string | null>(`
local lease = ownLease(ARGV[1], ARGV[2])
if not lease or lease.delivery ~= tonumber(ARGV[3]) or redis.call("HGET", goal, "held") == "1" then return end
if not isPresentFormat() then return end
lease.delivery, lease.fence = lease.delivery + 1, lease.fence + 1
saveLease(ARGV[1], lease)
expireReservation(ARGV[1])
return redis.call("HGET", goal .. ":stages", ARGV[1])
`);

/** Who may work on each of a goal's open stages. */
export class Leases {
  readonly #redis: Redis;
  readonly #goalId: string;

  constructor(redis: Redis, goalId: string) {
    this.#redis = redis;
    this.#goalId = goalId;
  }

  /** Nothing when the delivery is out of date, the stage has its result, or the goal is held. A damaged stage fails its goal. */
  async claim(stageId: string, delivery: number): Promise<Claim | undefined> {
    const row = await claim(this.#redis, this.#goalId, stageId, delivery);
    if (!row) return undefined;
    const { fence, claims, crashes, faults } = readLease(stageId, row[0]);
    const claimed = { lease: { stageId, fence }, epoch: Number(row[3]), first: claims === 1, crashes, faults };
    try {
      const stage = readStored(Stage, row[1], `The stage ${stageId}`);
      return { ...claimed, stage, order: readStored(Order, row[2], "The goal's order") };
    } catch (error) {
      await this.hold(claimed, { for: "failure", reason: messageOf(error) });
      return undefined;
    }
  }

  async find(stageId: string): Promise<OpenStage | undefined> {
    const json = await this.#redis.hget(partKey(this.#goalId, "leases"), stageId);
    return json ? readLease(stageId, json) : undefined;
  }

  async open(): Promise<OpenStage[]> {
    const leases = await this.#redis.hgetall(partKey(this.#goalId, "leases"));
    return Object.entries(leases).map(([stageId, json]) => readLease(stageId, json));
  }

  /** Stores the stage's one result in the planner's inbox. */
  async finish({ stageId, fence }: Lease, outcome: Outcome): Promise<void> {
    const input: PlannerInput = { type: "outcome", at: new Date().toISOString(), stageId, outcome };
    if (!(await finish(this.#redis, this.#goalId, stageId, fence, JSON.stringify(input)))) throw new LeaseLost();
  }

  /** Leaves the stage in good order, so that the next claim counts no crash. */
  async release({ stageId, fence }: Lease, { faulted }: { faulted: boolean }): Promise<void> {
    await release(this.#redis, this.#goalId, stageId, fence, Number(faulted));
  }

  /** Leaves the stage, and asks the planner to make the goal wait. */
  async hold({ lease, epoch }: Pick<Claim, "lease" | "epoch">, hold: Hold): Promise<void> {
    const input: PlannerInput = { type: "hold", at: new Date().toISOString(), hold, epoch };
    await release(this.#redis, this.#goalId, lease.stageId, lease.fence, 0, JSON.stringify(input));
  }

  /** Raises the delivery number, unless the stage has been claimed since it was seen. */
  async redeliver(seen: OpenStage): Promise<{ stage: Stage; delivery: number } | undefined> {
    const json = await redeliver(this.#redis, this.#goalId, seen.stageId, seen.fence, seen.delivery);
    return json
      ? { stage: readStored(Stage, json, `The stage ${seen.stageId}`), delivery: seen.delivery + 1 }
      : undefined;
  }
}
