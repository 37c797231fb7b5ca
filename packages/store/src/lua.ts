import { createHash } from "node:crypto";
import { FORMAT_VERSION } from "@floorforge/workflows";
import type { Redis } from "ioredis";
import { GLOBAL, GOAL_PARTS, goalKey, PASSING_PARTS, STAGE_PARTS } from "./keys.ts";

const PRELUDE = `
local goal, active, goalId = KEYS[1], KEYS[2], table.remove(ARGV, 1)
local sentAt = table.remove(ARGV, 1)

-- A goal of an earlier format waits for its upgrade, and one of a later format is left alone.
local function isPresentFormat()
  return tonumber(redis.call("HGET", goal, "format") or ${FORMAT_VERSION}) == ${FORMAT_VERSION}
end

local function readJson(part, field)
  local json = redis.call("HGET", goal .. part, field)
  return json and cjson.decode(json)
end

local function saveLease(stageId, lease)
  redis.call("HSET", goal .. ":leases", stageId, cjson.encode(lease))
end

local function dropStageParts(stageId)
  redis.call("UNLINK", ${STAGE_PARTS.map((part) => `goal .. ":${part}:" .. stageId`).join(", ")})
end

-- The stage's lease, if the caller still holds it.
local function ownLease(stageId, fence)
  local lease = readJson(":leases", stageId)
  return lease and not lease.done and lease.fence == tonumber(fence) and lease
end

local function post(input)
  redis.call("RPUSH", goal .. ":inbox", input)
  redis.call("SADD", active, goalId)
end

-- A call counts in its owner's month in which it was reserved.
local function addToMonth(reservation, field, micros)
  if reservation.month then redis.call("HINCRBY", reservation.month, field, string.format("%d", micros)) end
end

local function addToAccount(account, micros)
  if micros ~= 0 then redis.call("HINCRBY", goal .. ":ledger", account, string.format("%d", micros)) end
end

-- Money moves only here, together with its event, so the events add up to the accounts.
local function charge(reservation, micros, event)
  if micros ~= 0 then addToMonth(reservation, "spent", micros) end
  for _, account in ipairs(reservation.accounts) do addToAccount(account, micros) end
  if not event then return end
  for name, value in pairs(reservation.place or {}) do event[name] = value end
  event.at, event.data = sentAt, event.data or {}
  event.data.usd = micros / 1e6
  redis.call("RPUSH", goal .. ":events", cjson.encode(event))
  redis.call("PUBLISH", goal .. ":events", "")
end

local function closeReservation(stageId, reservation, micros, event)
  charge(reservation, micros, event)
  addToMonth(reservation, "reserved", -reservation.micros)
  redis.call("HDEL", goal .. ":reservations", stageId)
end

-- What a call that was cut short may have cost beyond its estimate. It is not spent, and cannot be spent again.
local function addUnconfirmed(reservation, micros)
  if micros ~= 0 then addToMonth(reservation, "unconfirmed", micros) end
  addToAccount("unconfirmed", micros)
end

-- The most that the goal's bill can be by now.
local function committed()
  local spent, unconfirmed = unpack(redis.call("HMGET", goal .. ":ledger", "total", "unconfirmed"))
  local micros = tonumber(spent or 0) + tonumber(unconfirmed or 0)
  for _, json in ipairs(redis.call("HVALS", goal .. ":reservations")) do micros = micros + cjson.decode(json).micros end
  return micros
end

-- A lost call is charged what it was last known to have used, until its worker says otherwise.
local function expireReservation(stageId)
  local reservation = readJson(":reservations", stageId)
  if not reservation then return end
  local micros = math.min(reservation.used or reservation.micros, reservation.micros)
  local message = string.format("A call was cut short, and is charged an estimated $%.4f", micros / 1e6)
  closeReservation(stageId, reservation, micros, { type = "cost.estimated", message = message })
  addToAccount("estimated", micros)
  reservation.unconfirmed, reservation.micros = reservation.micros - micros, micros
  addUnconfirmed(reservation, reservation.unconfirmed)
  redis.call("HSET", goal .. ":estimates", reservation.id, cjson.encode(reservation))
end
`;

const KNOWN_PARTS = new Set<string>([...GOAL_PARTS, ...[...STAGE_PARTS, ...PASSING_PARTS].map((part) => `${part}:`)]);

type Argument = string | number | Buffer;
type Defined = Record<string, (...args: Argument[]) => Promise<unknown>>;

/**
 * An atomic step on one goal. The client resends a command whose answer was lost with its connection, so every
 * script must be harmless when it runs twice. With `binary`, the strings of its answer come as buffers.
 */
export function goalScript<Result>(body: string, { binary = false } = {}) {
  const lua = PRELUDE + body;
  for (const [, part = ""] of lua.matchAll(/(?:goal \.\. |readJson\()":([^"]+)"/g)) {
    if (!KNOWN_PARTS.has(part)) throw new Error(`keys.ts does not list "${part}" as a part of a goal`);
  }
  const name = `forge${createHash("sha1").update(lua).digest("hex")}`;
  return (redis: Redis, goalId: string, ...args: Argument[]): Promise<Result> => {
    if (!(name in redis)) redis.defineCommand(name, { lua, numberOfKeys: 2 });
    return (redis as unknown as Defined)[binary ? `${name}Buffer` : name]?.(
      goalKey(goalId),
      GLOBAL.active,
      goalId,
      new Date().toISOString(),
      ...args,
    ) as Promise<Result>;
  };
}
