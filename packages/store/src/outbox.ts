import { checkStored, GoalStatus, NOTICE_TYPES, type Notice, readStored, StoredEvent } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { z } from "zod";
import { GLOBAL } from "./keys.ts";

const MOST_NOTICES = 10_000;

const NoticedGoal = z.object({ id: z.string(), text: z.string(), status: GoalStatus });

/** Appends a goal's event, and in the same step its notice. With no outbox, nobody has asked for notices. */
export const RECORD_EVENT = `
local noticed = { ${NOTICE_TYPES.map((type) => `["${type}"] = true`).join(", ")} }
local function recordEvent(event)
  redis.call("RPUSH", goal .. ":events", event)
  if not noticed[string.match(event, '^{"type":"([^"]+)"')] then return end
  local fields = redis.call("HMGET", goal, "excerpt", "status")
  redis.call("XADD", "${GLOBAL.outbox}", "NOMKSTREAM", "MAXLEN", "~", ${MOST_NOTICES}, "*",
    "event", event, "goal", goalId, "text", fields[1] or "", "status", fields[2] or "running")
end
`;

const OPEN = `
if redis.call("EXISTS", KEYS[1]) == 0 then redis.call("XADD", KEYS[1], "MAXLEN", 0, "*", "opened", 1) end
local last = redis.call("XREVRANGE", KEYS[1], "+", "-", "COUNT", 1)[1]
redis.call("SET", KEYS[2], last and last[1] or "0-0", "NX")
`;

const TAKE = `
local after = redis.call("GET", KEYS[2]) or "0-0"
local entry = redis.call("XRANGE", KEYS[1], "(" .. after, "+", "COUNT", 1)[1]
return entry and redis.call("SET", KEYS[3], entry[1], "NX", "PX", ARGV[1]) and entry
`;

// A sender whose turn ran out must not move the place back, or end another's turn.
const DONE = `
if redis.call("GET", KEYS[3]) ~= ARGV[1] then return end
redis.call("SET", KEYS[2], ARGV[1])
redis.call("DEL", KEYS[3])
`;

/** The notices that one channel has yet to send, in order. Its place and its pauses are shared by all notifiers. */
export class Outbox {
  readonly #redis: Redis;
  readonly #keys: [stream: string, place: string, turn: string];

  constructor(redis: Redis, channel: string) {
    this.#redis = redis;
    this.#keys = [GLOBAL.outbox, `${GLOBAL.outbox}:${channel}:place`, `${GLOBAL.outbox}:${channel}:turn`];
  }

  /** A new channel starts with the next notice; a known one goes on where it stopped. */
  async open(): Promise<void> {
    await this.#run(OPEN);
  }

  /**
   * The oldest unsent notice, which no one else is given for `turnMs`. Nothing during a pause or another's turn.
   * Throws Unreadable for a damaged one, and passes over it, since it must not hold up those after it.
   */
  async take(turnMs: number): Promise<Notice | undefined> {
    const entry = (await this.#run(TAKE, turnMs)) as [string, string[]] | null;
    if (!entry) return undefined;
    const [id, [, event = "", , goalId, , text, , status]] = entry;
    const subject = `The notice ${id}`;
    try {
      const goal = checkStored(NoticedGoal, { id: goalId, text, status }, subject);
      return { id, event: readStored(StoredEvent, event, subject), goal };
    } catch (error) {
      await this.#run(DONE, id);
      throw error;
    }
  }

  async done({ id }: Notice): Promise<void> {
    await this.#run(DONE, id);
  }

  async pause(waitMs: number): Promise<void> {
    await this.#redis.set(this.#keys[2], "paused", "PX", Math.ceil(waitMs));
  }

  #run(lua: string, ...args: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(lua, this.#keys.length, ...this.#keys, ...args);
  }
}
