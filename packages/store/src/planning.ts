import { randomUUID } from "node:crypto";
import { type Command, type PlannerInput, readStored } from "@floorforge/contracts";
import { FORMAT_VERSION } from "@floorforge/workflows";
import type { Redis } from "ioredis";
import type { Archiving } from "./archiving.ts";
import { isOlder } from "./format.ts";
import { haltGoal, type PostedCommand } from "./halt.ts";
import { GLOBAL, partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import type { Signals } from "./signals.ts";
import { APPLY, argumentsOf, CommandReply, type Transition } from "./transition.ts";
import type { Upgrading } from "./upgrading.ts";

/** The state, and the first inputs of the inbox, are JSON that has not been checked. */
export type Loaded = {
  state: string | undefined;
  version: number;
  halted: boolean;
  inputs: string[];
  inboxLength: number;
  /** What is spent or unconfirmed, and what the calls in flight have reserved. */
  committedUsd: number;
};

const load = goalScript<[(string | null)[], string[], number, number]>(`
-- Input for a goal that is gone would be due for ever.
if redis.call("EXISTS", goal) == 0 then
  redis.call("UNLINK", goal .. ":inbox")
  redis.call("SREM", active, goalId)
end
local fields = redis.call("HMGET", goal, "format", "state", "version", "halted")
return { fields, redis.call("LRANGE", goal .. ":inbox", 0, 199), redis.call("LLEN", goal .. ":inbox"), committed() }
`);

const commit = goalScript<0 | 1>(`${APPLY}
if redis.call("HGET", goal, "version") ~= ARGV[1] then return 0 end
-- Reserving does not raise the version, so a lower budget is held against the ledger as it is now.
local budget = tonumber(cjson.decode(ARGV[3]).budget)
if budget < tonumber(redis.call("HGET", goal, "budget") or 0) and budget < committed() then return 0 end
redis.call("HINCRBY", goal, "version", 1)
redis.call("LTRIM", goal .. ":inbox", ARGV[2], -1)
apply(unpack(ARGV, 3))
return 1
`);

const isDue = goalScript<1 | null>(`
local format = tonumber(redis.call("HGET", goal, "format") or ${FORMAT_VERSION})
return format < ${FORMAT_VERSION} or (format == ${FORMAT_VERSION} and redis.call("EXISTS", goal .. ":inbox") == 1)
`);

const post = goalScript<"archived" | "other format" | null>(`
if redis.call("ZSCORE", "${GLOBAL.archived}", goalId) then return "archived" end
if redis.call("EXISTS", goal) == 0 then return end
if not isPresentFormat() then return "other format" end
post(ARGV[1])
`);

/** The planner's side of a goal: its inbox, and the one atomic step that changes its state. */
export class Planning {
  readonly #redis: Redis;
  readonly #signals: Signals;
  readonly #goalId: string;
  readonly #archiving: Archiving;
  readonly #upgrading: Upgrading;

  constructor(redis: Redis, signals: Signals, goalId: string, archiving: Archiving, upgrading: Upgrading) {
    this.#upgrading = upgrading;
    this.#redis = redis;
    this.#archiving = archiving;
    this.#signals = signals;
    this.#goalId = goalId;
  }

  /** Throws Unreadable for a goal that cannot be brought into this release's format. */
  async load(): Promise<Loaded> {
    const [[format, state, version, halted], inputs, inboxLength, micros] = await load(this.#redis, this.#goalId);
    if (isOlder(this.#goalId, format)) return this.#upgrading.goal(this.#goalId).then(() => this.load());
    const stored = { state: state ?? undefined, version: Number(version), halted: Boolean(halted) };
    return { ...stored, inputs, inboxLength, committedUsd: micros / 1e6 };
  }

  /** Takes `inputs` out of the inbox. False when another planner has committed since the load, or a lower budget no longer fits. */
  async commit({ version, inputs }: Pick<Loaded, "version" | "inputs">, transition: Transition): Promise<boolean> {
    return (await commit(this.#redis, this.#goalId, version, inputs.length, ...argumentsOf(transition))) === 1;
  }

  halt(from: Loaded, reason: string, commands: PostedCommand[]): Promise<boolean> {
    return haltGoal(this.#redis, this.#goalId, from, reason, commands);
  }

  /** Whether a planner has anything to do for it. */
  async isDue(): Promise<boolean> {
    return (await isDue(this.#redis, this.#goalId)) === 1;
  }

  /** Stores a person's command, and gives the id under which the planner will reply. */
  async post(command: Command): Promise<string> {
    const commandId = randomUUID();
    const input: PlannerInput = { type: "command", at: new Date().toISOString(), commandId, command };
    const json = JSON.stringify(input);
    const cancel = command.name === "cancel" ? { commandId, json, cancels: true } : undefined;
    for (;;) {
      const obstacle = await post(this.#redis, this.#goalId, json);
      if (!obstacle) return commandId;
      if (obstacle === "archived") await this.#archiving.restore(this.#goalId);
      else if ((await this.#upgrading.goal(this.#goalId, cancel)) === "answered") return commandId;
    }
  }

  /** Nothing when the signal fires first, or the goal has been removed. */
  async reply(commandId: string, signal: AbortSignal): Promise<CommandReply | undefined> {
    const probe = async () => {
      const json = await this.#redis.get(partKey(this.#goalId, `reply:${commandId}`));
      return json ?? ((await this.#redis.zscore(GLOBAL.goals, this.#goalId)) === null ? "" : undefined);
    };
    const json = await this.#signals.until(partKey(this.#goalId, "events"), probe, signal);
    return json ? readStored(CommandReply, json, "The reply to a command") : undefined;
  }
}
