import { RunFault, RunOutcome, readStored } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { partKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import type { Signals } from "./signals.ts";

const RunResult = RunOutcome.or(RunFault);

const store = goalScript<null>(`
if redis.call("HEXISTS", goal .. ":leases", ARGV[1]) == 0 then return end
redis.call("HSETNX", goal .. ":runs:" .. ARGV[1], ARGV[2], ARGV[3])
redis.call("PUBLISH", goal .. ":runs:" .. ARGV[1], "")
`);

/** The results of an open stage's `run` commands, which its agent can read again after a retry. */
export class Runs {
  readonly #redis: Redis;
  readonly #signals: Signals;
  readonly #goalId: string;

  constructor(redis: Redis, signals: Signals, goalId: string) {
    this.#redis = redis;
    this.#signals = signals;
    this.#goalId = goalId;
  }

  async store(stageId: string, runId: string, outcome: RunOutcome | RunFault): Promise<void> {
    await store(this.#redis, this.#goalId, stageId, runId, JSON.stringify(outcome));
  }

  async find(stageId: string, runId: string): Promise<RunOutcome | RunFault | undefined> {
    const json = await this.#redis.hget(partKey(this.#goalId, `runs:${stageId}`), runId);
    return json ? readStored(RunResult, json, `The result of a command in ${stageId}`) : undefined;
  }

  async forget(stageId: string, runId: string): Promise<void> {
    await this.#redis.hdel(partKey(this.#goalId, `runs:${stageId}`), runId);
  }

  wait(stageId: string, runId: string, signal: AbortSignal): Promise<RunOutcome | RunFault | undefined> {
    return this.#signals.until(partKey(this.#goalId, `runs:${stageId}`), () => this.find(stageId, runId), signal);
  }
}
