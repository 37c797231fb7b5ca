import { randomUUID } from "node:crypto";
import type { Cost, NewEvent } from "@floorforge/contracts";
import { ADMIN_NAME } from "@floorforge/contracts/access";
import type { Redis } from "ioredis";
import { GLOBAL, partKey, spendingKey } from "./keys.ts";
import type { Lease } from "./leases.ts";
import { goalScript } from "./lua.ts";

/** Money is counted in whole millionths of a dollar, rounded up. */
export const toMicros = (usd: number): number => Math.max(0, Math.ceil(usd * 1e6 - 1e-6));

export type Payer = {
  agent: string;
  task?: string;
  /** None for a web search. */
  model?: string | undefined;
  floor?: string | undefined;
  owner?: string | undefined;
};

export type Settlement = {
  reservationId: string;
  usd: number;
  /** The vendor gave no whole count. */
  estimated?: boolean;
  /** The bill may be above this estimate, so the rest of the reservation stays set aside. */
  unconfirmed?: boolean;
  /** Recorded in the same step, with the amount as `data.usd`. */
  event?: Pick<NewEvent, "type" | "message" | "data"> | undefined;
};

export type Terms = {
  /** The call can be made smaller, down to this worst case. */
  leastUsd?: number;
  /** What it costs once it is sent, before anything comes back. */
  sentUsd?: number;
};

/** `crowded`: it may fit once the calls in flight have settled. `exhausted`: it will not. `capped`: the same, for the owner's month. */
type Answer = "reserved" | "crowded" | "exhausted" | "capped" | "held" | "lost";

const MONTH_KEPT_SECONDS = 400 * 24 * 60 * 60;
// A reservation that a dead worker left on a paused goal stays; the owner's other goals must not wait for it for ever.
const LONGEST_CALL_MS = 15 * 60_000;

export const settlementForLua = ({ reservationId, usd, ...rest }: Settlement): string =>
  JSON.stringify({
    id: reservationId,
    micros: toMicros(usd),
    estimated: rest.estimated,
    unconfirmed: rest.unconfirmed,
    event: rest.event,
  });

export const SETTLE = `
local function settle(stageId, json)
  local paid, open = cjson.decode(json), readJson(":reservations", stageId)
  local isOpen = open and open.id == paid.id
  local call = isOpen and open or readJson(":estimates", paid.id)
  if not call then return end
  local reserved = call.micros + (call.unconfirmed or 0)
  if paid.estimated then paid.micros = math.min(paid.micros, reserved) end
  if isOpen then
    closeReservation(stageId, call, paid.micros, paid.event)
  else
    local change = paid.micros - call.micros
    local message = string.format("The charge for a call that was cut short is corrected to $%.4f", paid.micros / 1e6)
    charge(call, change, change ~= 0 and { type = "cost.corrected", message = message })
    addToAccount("estimated", -call.micros)
    addUnconfirmed(call, call.micros - reserved)
    redis.call("HDEL", goal .. ":estimates", paid.id)
  end
  if paid.estimated then addToAccount("estimated", paid.micros) end
  if paid.unconfirmed then addUnconfirmed(call, math.max(0, reserved - paid.micros)) end
end
`;

// A call that does not fit whole waits for those in flight. Alone, it takes what is left, if that is enough.
const reserve = goalScript<[Answer, number?]>(`
local stageId, wanted, least = ARGV[1], cjson.decode(ARGV[3]), tonumber(ARGV[6])
if not ownLease(stageId, ARGV[2]) then return { "lost" } end
local own = readJson(":reservations", stageId)
if own and own.id == wanted.id then return { "reserved", own.micros } end
expireReservation(stageId)
local fields = redis.call("HMGET", goal, "held", "budget")
if fields[1] == "1" then return { "held" } end
local left = tonumber(fields[2]) - committed()
if wanted.micros > 0 and wanted.micros > left then
  if redis.call("EXISTS", goal .. ":reservations") == 1 then return { "crowded" } end
  if least > left then return { "exhausted" } end
  wanted.micros = left
end
local cap, now = tonumber(redis.call("HGET", "${GLOBAL.caps}", ARGV[4])), tonumber(ARGV[5])
if cap and wanted.micros > 0 then
  local month = redis.call("HMGET", wanted.month, "spent", "unconfirmed", "reserved", "reservedAt")
  local spent, unconfirmed, reserved, reservedAt = unpack(month)
  local unspent, held = cap - tonumber(spent or 0) - tonumber(unconfirmed or 0), tonumber(reserved or 0)
  if wanted.micros > unspent - held then
    if least <= unspent and held > 0 and now - reservedAt < ${LONGEST_CALL_MS} then return { "crowded" } end
    if least > unspent - held then return { "capped" } end
    wanted.micros = unspent - held
  end
end
addToMonth(wanted, "reserved", wanted.micros)
redis.call("HSET", wanted.month, "reservedAt", ARGV[5])
redis.call("EXPIRE", wanted.month, ${MONTH_KEPT_SECONDS})
redis.call("HSET", goal .. ":reservations", stageId, cjson.encode(wanted))
return { "reserved", wanted.micros }
`);

const note = goalScript<null>(`
local reservation = readJson(":reservations", ARGV[1])
if not reservation or reservation.id ~= ARGV[2] then return end
reservation.used = tonumber(ARGV[3])
redis.call("HSET", goal .. ":reservations", ARGV[1], cjson.encode(reservation))
`);

const settle = goalScript<null>(`${SETTLE} settle(ARGV[1], ARGV[2])`);

export function spendingOf(accounts: Record<string, string>): { spentUsd: number; cost: Cost } {
  const under = (prefix: string) =>
    Object.fromEntries(
      Object.entries(accounts)
        .filter(([account]) => account.startsWith(prefix))
        .map(([account, micros]) => [account.slice(prefix.length), Number(micros) / 1e6]),
    );
  const cost = {
    ...{ byFloor: under("floor:"), byAgent: under("agent:"), byTask: under("task:"), byModel: under("model:") },
    estimatedUsd: Math.max(0, Number(accounts.estimated ?? 0)) / 1e6,
    unconfirmedUsd: Number(accounts.unconfirmed ?? 0) / 1e6,
  };
  return { spentUsd: Number(accounts.total ?? 0) / 1e6, cost };
}

/** A goal's money. Spent, unconfirmed and reserved together pass neither its budget nor its owner's monthly cap. */
export class Ledger {
  readonly #redis: Redis;
  readonly #goalId: string;

  constructor(redis: Redis, goalId: string) {
    this.#redis = redis;
    this.#goalId = goalId;
  }

  /** `usd` is the amount reserved: the worst case, or less where the terms allow it. */
  async reserve(
    { stageId, fence }: Lease,
    worstCaseUsd: number,
    { agent, task, model, floor, owner = ADMIN_NAME }: Payer,
    { leastUsd = worstCaseUsd, sentUsd = worstCaseUsd }: Terms = {},
  ): Promise<{ answer: Answer; reservationId: string; usd: number }> {
    const named = Object.entries({ agent, task, model, floor }).filter(([, name]) => name);
    const now = new Date();
    const reservation = {
      ...{ id: randomUUID(), micros: toMicros(worstCaseUsd), used: toMicros(sentUsd), month: spendingKey(owner, now) },
      accounts: ["total", ...named.map((pair) => pair.join(":"))],
      place: { stage: stageId, task, floor },
    };
    const asked = [JSON.stringify(reservation), owner, now.getTime(), toMicros(leastUsd)];
    const [answer, micros = 0] = await reserve(this.#redis, this.#goalId, stageId, fence, ...asked);
    return { answer, reservationId: reservation.id, usd: micros / 1e6 };
  }

  /** Records what a call in flight has used so far, which is its charge should its worker be lost. */
  async note({ stageId }: Lease, reservationId: string, usd: number): Promise<void> {
    await note(this.#redis, this.#goalId, stageId, reservationId, toMicros(usd));
  }

  /** Settles a call that has no journal entry. A lost lease may still do this, which corrects the estimate. */
  async settle({ stageId }: Lease, paid: Settlement): Promise<void> {
    await settle(this.#redis, this.#goalId, stageId, settlementForLua(paid));
  }

  async spending(): Promise<{ spentUsd: number; cost: Cost }> {
    return spendingOf(await this.#redis.hgetall(partKey(this.#goalId, "ledger")));
  }
}
