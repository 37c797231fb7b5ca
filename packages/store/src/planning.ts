import { randomUUID } from "node:crypto";
import type { Command, NewEvent, PlannerInput, Progress, Stage } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import type { Archiving } from "./archiving.ts";
import { serialiseEvent } from "./events.ts";
import { GLOBAL, partKey } from "./keys.ts";
import { toMicros } from "./ledger.ts";
import { goalScript } from "./lua.ts";
import { RECORD_EVENT } from "./outbox.ts";
import type { Signals } from "./signals.ts";

export type CommandReply = { commandId: string; refusal: string | null };

export type Transition = {
  state: unknown;
  progress: Progress;
  /** While a goal is held, no stage starts and no model is called. */
  held: boolean;
  epoch: number;
  events: NewEvent[];
  opened: Stage[];
  closed: string[];
  replies: CommandReply[];
};

export type Loaded<State> = { state: State | undefined; version: number; inputs: PlannerInput[] };

const load = goalScript<[string | null, string | null, string[]]>(`
local fields = redis.call("HMGET", goal, "state", "version")
return { fields[1], fields[2], redis.call("LRANGE", goal .. ":inbox", 0, 199) }
`);

const commit = goalScript<0 | 1>(`${RECORD_EVENT}
if redis.call("HGET", goal, "version") ~= ARGV[1] then return 0 end
local change = cjson.decode(ARGV[2])
redis.call("HINCRBY", goal, "version", 1)
redis.call("HSET", goal, "state", ARGV[3], "progress", ARGV[4], "held", change.held, "epoch", change.epoch, "budget", change.budget)
redis.call("HSET", goal, "status", change.status)
redis.call("LTRIM", goal .. ":inbox", change.consumed, -1)
for _, stage in ipairs(change.opened) do
  redis.call("HSET", goal .. ":stages", stage.id, stage.json)
  saveLease(stage.id, { task = stage.task, delivery = 1, fence = 0, claims = 0, crashes = 0, faults = 0 })
end
for _, stageId in ipairs(change.closed) do
  expireReservation(stageId)
  redis.call("HDEL", goal .. ":stages", stageId)
  redis.call("HDEL", goal .. ":leases", stageId)
  redis.call("UNLINK", goal .. ":journal:" .. stageId, goal .. ":runs:" .. stageId)
end
for _, event in ipairs(change.events) do recordEvent(event) end
for _, reply in ipairs(change.replies) do redis.call("SET", goal .. ":reply:" .. reply.id, reply.json, "EX", 60) end
local working = change.held == "0" and redis.call("EXISTS", goal .. ":stages") == 1
redis.call((working or redis.call("EXISTS", goal .. ":inbox") == 1) and "SADD" or "SREM", active, goalId)
redis.call("PUBLISH", goal .. ":events", "")
return 1
`);

const post = goalScript<"archived" | null>(`
if redis.call("ZSCORE", "${GLOBAL.archived}", goalId) then return "archived" end
post(ARGV[1])
`);

/** The planner's side of a goal: its inbox, and the one atomic step that changes its state. */
export class Planning {
  readonly #redis: Redis;
  readonly #signals: Signals;
  readonly #goalId: string;
  readonly #archiving: Archiving;

  constructor(redis: Redis, signals: Signals, goalId: string, archiving: Archiving) {
    this.#redis = redis;
    this.#archiving = archiving;
    this.#signals = signals;
    this.#goalId = goalId;
  }

  async load<State>(): Promise<Loaded<State>> {
    const [state, version, inputs] = await load(this.#redis, this.#goalId);
    return {
      state: state ? JSON.parse(state) : undefined,
      version: Number(version),
      inputs: inputs.map((input) => JSON.parse(input)),
    };
  }

  /** False when another planner has committed since the load. */
  async commit(from: Loaded<unknown>, transition: Transition): Promise<boolean> {
    // Nested JSON travels as strings, which Lua passes on without reading.
    const change = JSON.stringify({
      consumed: from.inputs.length,
      held: transition.held ? "1" : "0",
      epoch: transition.epoch,
      status: transition.progress.status,
      budget: String(toMicros(transition.progress.budgetUsd)),
      opened: transition.opened.map((stage) => ({ id: stage.id, task: stage.task, json: JSON.stringify(stage) })),
      closed: transition.closed,
      events: transition.events.map(serialiseEvent),
      replies: transition.replies.map((reply) => ({ id: reply.commandId, json: JSON.stringify(reply) })),
    });
    const [state, progress] = [JSON.stringify(transition.state), JSON.stringify(transition.progress)];
    return (await commit(this.#redis, this.#goalId, from.version, change, state, progress)) === 1;
  }

  async hasInput(): Promise<boolean> {
    return (await this.#redis.exists(partKey(this.#goalId, "inbox"))) === 1;
  }

  /** Stores a person's command, and gives the id under which the planner will reply. */
  async post(command: Command): Promise<string> {
    const input: PlannerInput = { type: "command", at: new Date().toISOString(), commandId: randomUUID(), command };
    while ((await post(this.#redis, this.#goalId, JSON.stringify(input))) === "archived") {
      await this.#archiving.restore(this.#goalId);
    }
    return input.commandId;
  }

  async reply(commandId: string, signal: AbortSignal): Promise<CommandReply | undefined> {
    const probe = async () => (await this.#redis.get(partKey(this.#goalId, `reply:${commandId}`))) ?? undefined;
    const json = await this.#signals.until(partKey(this.#goalId, "events"), probe, signal);
    return json === undefined ? undefined : JSON.parse(json);
  }
}
