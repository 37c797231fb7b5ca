import { AGENTS, ownerOf, type RunOrder, type Stage, type TaskName } from "@floorforge/contracts";
import type { OpenStage } from "@floorforge/store";
import { type JobsOptions, Queue } from "bullmq";
import type { Redis } from "ioredis";

export const QUEUE_NAMES = ["planner", ...AGENTS, "sandbox", "sandbox-run", "notary"] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];
export const QUEUE_PREFIX = "forge:queue";

export type PlannerJob = { goalId: string };
export type StageJob = { goalId: string; stageId: string; delivery: number };

const LIVE_STATES = ["waiting", "prioritized", "delayed", "active"];

// Results are in the store. Finished jobs stay a while only for operators to look at.
const KEEP_A_FEW: JobsOptions = { removeOnComplete: { count: 100 }, removeOnFail: { count: 100 }, keepLogs: 200 };
const KEEP_NONE: JobsOptions = { removeOnComplete: true, removeOnFail: true };

const jobIdOf = (stageId: string, delivery: number) => `${stageId}-delivery${delivery}`;
const jobName = (goalId: string, floor: string | undefined, task: TaskName | "run") =>
  [goalId, floor, task].filter(Boolean).join(" ");

/** Sends jobs. A job only points at work in the store, so a lost or repeated one does no harm. */
export class Queues {
  readonly #connection: Redis;
  readonly #queues = new Map<QueueName, Queue>();

  constructor(connection: Redis) {
    this.#connection = connection;
  }

  named(name: QueueName): Queue {
    let queue = this.#queues.get(name);
    if (!queue) {
      const options = { connection: this.#connection, prefix: QUEUE_PREFIX, streams: { events: { maxLen: 100 } } };
      // The store reports the connection's errors.
      queue = new Queue(name, options).on("error", () => {});
      this.#queues.set(name, queue);
    }
    return queue;
  }

  async wakePlanner(goalId: string): Promise<void> {
    await this.named("planner").add(`${goalId} advance`, { goalId } satisfies PlannerJob, KEEP_A_FEW);
  }

  /** `ahead` is how many stages the goal already has open: a goal with many yields to one with few. */
  async sendStage({ id, goalId, floor, task }: Stage, delivery: number, ahead: number): Promise<void> {
    const job: StageJob = { goalId, stageId: id, delivery };
    const options = { ...KEEP_A_FEW, jobId: jobIdOf(id, delivery), priority: ahead + 1 };
    await this.named(ownerOf(task)).add(jobName(goalId, floor, task), job, options);
  }

  async hasLiveJob({ task, stageId, delivery }: OpenStage): Promise<boolean> {
    return LIVE_STATES.includes(await this.named(ownerOf(task)).getJobState(jobIdOf(stageId, delivery)));
  }

  /** Does nothing while the same run is queued or under way. */
  async sendRun(order: RunOrder): Promise<void> {
    const options = { ...KEEP_NONE, jobId: `${order.stageId}-run${order.runId}` };
    await this.named("sandbox-run").add(jobName(order.goalId, order.floor, "run"), order, options);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }
}
