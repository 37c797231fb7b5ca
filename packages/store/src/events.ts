import { type GoalEvent, messageOf, type NewEvent, readStored, StoredEvent } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import { RECORD_EVENT } from "./outbox.ts";
import type { Records } from "./records.ts";
import type { Signals } from "./signals.ts";

const PAGE = 500;

const append = goalScript<null>(`${RECORD_EVENT}
if redis.call("EXISTS", goal) == 0 then return end
recordEvent(ARGV[1])
redis.call("PUBLISH", goal .. ":events", "")
`);

/** The type comes first, where a script can read it without decoding the rest. */
export const serialiseEvent = ({ type, ...event }: NewEvent): string =>
  JSON.stringify({ type, at: new Date().toISOString(), ...event });

/** A damaged one reads as a notice that says so, since it must not hide those after it. */
function readEvent(json: string): Omit<GoalEvent, "seq"> {
  try {
    return readStored(StoredEvent, json, "An event");
  } catch (error) {
    return { type: "goal.notice", at: new Date(0).toISOString(), message: messageOf(error) };
  }
}

/** A goal's events in order. An event's `seq` is its place in the list. */
export class Events {
  readonly #redis: Redis;
  readonly #signals: Signals;
  readonly #goalId: string;
  readonly #records: Records;

  constructor(redis: Redis, signals: Signals, goalId: string, records: Records) {
    this.#redis = redis;
    this.#records = records;
    this.#signals = signals;
    this.#goalId = goalId;
  }

  async emit(event: NewEvent): Promise<void> {
    await append(this.#redis, this.#goalId, serialiseEvent(event));
  }

  /** One page of the events after `seq`. */
  async after(seq: number): Promise<GoalEvent[]> {
    const rows = await this.#records.range("events", seq, PAGE);
    return rows.map((row, index) => ({ seq: seq + index + 1, ...readEvent(row) }));
  }

  async all(): Promise<GoalEvent[]> {
    const events: GoalEvent[] = [];
    for (let page = await this.after(0); page.length > 0; page = await this.after(events.length)) events.push(...page);
    return events;
  }

  /** Like `after`, but waits for at least one event; empty once the signal has fired. */
  async next(seq: number, signal: AbortSignal): Promise<GoalEvent[]> {
    const probe = async () => {
      const page = await this.after(seq);
      return page.length > 0 ? page : undefined;
    };
    return (await this.#signals.until(partKey(this.#goalId, "events"), probe, signal)) ?? [];
  }
}
