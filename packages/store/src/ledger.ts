import { randomUUID } from "node:crypto";
import type { Cost } from "@floorforge/contracts";
import { ADMIN_NAME } from "@floorforge/contracts/access";
import type { Redis } from "ioredis";
import { GLOBAL, partKey, spendingKey } from "./keys.ts";
import type { Lease } from "./leases.ts";
import { goalScript } from "./lua.ts";

/** Money is counted in whole millionths of a dollar, rounded up. */
export const toMicros = (usd: number): number => Math.max(0, Math.ceil(usd * 1e6 - 1e-6));

export type Payer = { agent: string; model: string; floor?: string | undefined; owner?: string | undefined };
export type Settlement = { reservationId: string; usd: number };

/** `crowded`: it may fit once the calls in flight have settled. `exhausted`: it will not. `capped`: the same, for the owner's month. */
type Answer = "reserved" | "crowded" | "exhausted" | "capped" | "held" | "lost";

const MONTH_KEPT_SECONDS = 400 * 24 * 60 * 60;
// A reservation that a dead worker left on a paused goal stays; the owner's other goals must not wait for it for ever.
const LONGEST_CALL_MS = 15 * 60_000;

export const SETTLE = `
local function settle(stageId, reservationId, micros)
  local reservation = readJson(":reservations", stageId)
  if reservation and reservation.id == reservationId then return closeReservation(stageId, reservation, micros) end
  local estimate = readJson(":estimates", reservationId)
  if not estimate then return end
  charge(estimate, micros - estimate.micros)
  redis.call("HDEL", goal .. ":estimates", reservationId)
end
`;

const reserve = goalScript<Answer>(`
local stageId, wanted = ARGV[1], cjson.decode(ARGV[3])
if not ownLease(stageId, ARGV[2]) then return "lost" end
local own = readJson(":reservations", stageId)
if own and own.id == wanted.id then return "reserved" end
expireReservation(stageId)
local fields = redis.call("HMGET", goal, "held", "budget")
if fields[1] == "1" then return "held" end
local left = tonumber(fields[2]) - tonumber(redis.call("HGET", goal .. ":ledger", "total") or 0)
local inFlight = redis.call("HVALS", goal .. ":reservations")
for _, json in ipairs(inFlight) do left = left - cjson.decode(json).micros end
if wanted.micros > 0 and wanted.micros > left then return #inFlight > 0 and "crowded" or "exhausted" end
local cap, now = tonumber(redis.call("HGET", "${GLOBAL.caps}", ARGV[4])), tonumber(ARGV[5])
if cap and wanted.micros > 0 then
  local spent, reserved, reservedAt = unpack(redis.call("HMGET", wanted.month, "spent", "reserved", "reservedAt"))
  local spare = cap - tonumber(spent or 0) - wanted.micros
  if spare < 0 then return "capped" end
  if spare < tonumber(reserved or 0) then return now - reservedAt < ${LONGEST_CALL_MS} and "crowded" or "capped" end
end
addToMonth(wanted, "reserved", wanted.micros)
redis.call("HSET", wanted.month, "reservedAt", ARGV[5])
redis.call("EXPIRE", wanted.month, ${MONTH_KEPT_SECONDS})
redis.call("HSET", goal .. ":reservations", stageId, ARGV[3])
return "reserved"
`);

const settle = goalScript<null>(`${SETTLE} settle(ARGV[1], ARGV[2], tonumber(ARGV[3]))`);

export function spendingOf(accounts: Record<string, string>): { spentUsd: number; cost: Cost } {
  const under = (prefix: string) =>
    Object.fromEntries(
      Object.entries(accounts)
        .filter(([account]) => account.startsWith(prefix))
        .map(([account, micros]) => [account.slice(prefix.length), Number(micros) / 1e6]),
    );
  const cost = { byFloor: under("floor:"), byAgent: under("agent:"), byModel: under("model:") };
  return { spentUsd: Number(accounts.total ?? 0) / 1e6, cost };
}

/** A goal's money. Spent plus reserved passes neither its budget nor its owner's monthly cap. */
export class Ledger {
  readonly #redis: Redis;
  readonly #goalId: string;

  constructor(redis: Redis, goalId: string) {
    this.#redis = redis;
    this.#goalId = goalId;
  }

  async reserve(lease: Lease, worstCaseUsd: number, payer: Payer): Promise<{ answer: Answer; reservationId: string }> {
    const accounts = ["total", `agent:${payer.agent}`, `model:${payer.model}`];
    if (payer.floor) accounts.push(`floor:${payer.floor}`);
    const [owner, now] = [payer.owner ?? ADMIN_NAME, new Date()];
    const reservation = { id: randomUUID(), micros: toMicros(worstCaseUsd), accounts, month: spendingKey(owner, now) };
    const answer = await reserve(
      this.#redis,
      this.#goalId,
      lease.stageId,
      lease.fence,
      JSON.stringify(reservation),
      owner,
      now.getTime(),
    );
    return { answer, reservationId: reservation.id };
  }

  /** Settles a call that gave no reply. A lost lease may still do this, which corrects the estimate. */
  async settle({ stageId }: Lease, { reservationId, usd }: Settlement): Promise<void> {
    await settle(this.#redis, this.#goalId, stageId, reservationId, toMicros(usd));
  }

  async spending(): Promise<{ spentUsd: number; cost: Cost }> {
    return spendingOf(await this.#redis.hgetall(partKey(this.#goalId, "ledger")));
  }
}
