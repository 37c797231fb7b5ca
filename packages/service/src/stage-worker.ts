import {
  LastingFault,
  messageOf,
  type NewEvent,
  oneLine,
  type StageOwner,
  TransientFault,
  Unreadable,
} from "@floorforge/contracts";
import { type Claim, type GoalStore, LeaseLost } from "@floorforge/store";
import { Parked, Postponed } from "./interruptions.ts";
import type { StageJob } from "./queues.ts";
import type { Runtime } from "./runtime.ts";
import type { Running } from "./services.ts";
import type { StageContext, StageHandler } from "./stage-context.ts";
import { outcomeOf, startCountingStages, traceStage } from "./stage-trace.ts";
import { whileWanted } from "./watch.ts";
import { startWorker } from "./worker.ts";

const MOST_CRASHES = 8;
const MOST_UNEXPECTED_ERRORS = 4;

/** Works a queue of stages: claims each, runs its handler under the lease, and stores the outcome before the job completes. */
export function startStageWorker(
  runtime: Runtime,
  owner: StageOwner,
  concurrency: number,
  handlers: StageHandler[],
): Running {
  startCountingStages(runtime, handlers);
  return startWorker<StageJob>(runtime, owner, concurrency, async (job, draining) => {
    const { data } = job;
    const goal = runtime.store.goal(data.goalId);
    const claim = await goal.leases.claim(data.stageId, data.delivery);
    if (!claim) return;
    const { stage, lease } = claim;
    const { context, ended } = traceStage(job, contextOf(runtime, goal, claim));
    let failure: string | undefined;
    try {
      if (claim.crashes >= MOST_CRASHES) {
        throw new Parked({
          for: "failure",
          reason: `${stage.task} crashed its worker ${claim.crashes} times in a row.`,
        });
      }
      const handler = handlers.find(({ task }) => task === stage.task);
      if (!handler) throw new Error(`This ${owner} service does not know the task ${stage.task}; is it out of date?`);
      if (claim.first) await context.emit({ type: "stage.started", message: `${stage.task} started` });
      const wanted = async () => (await goal.leases.find(stage.id))?.fence === lease.fence;
      const outcome = await whileWanted(runtime, { wanted, draining }, (signal) =>
        handler.handle({ ...context, signal }),
      );
      await goal.leases.finish(lease, outcome);
      ended(outcome.finished ? "finished" : "unfinished");
      if (!outcome.finished) failure = outcome.reason;
    } catch (error) {
      ended(outcomeOf(error));
      await leave(context, claim, error);
      failure = causeOf(error);
    }
    await runtime.queues.wakePlanner(goal.id);
    // The store has the ending already. This is for operators, who look for it among the failed jobs.
    if (failure !== undefined) throw new Error(failure);
  });
}

/** Undefined for a stage that only waits, or that another worker has taken over. */
function causeOf(error: unknown): string | undefined {
  if (!(error instanceof Parked)) return error instanceof LeaseLost ? undefined : messageOf(error);
  return error.hold?.for === "failure" || error.hold?.for === "provider" ? error.hold.reason : undefined;
}

type Claimed = Omit<StageContext, "signal">;

function contextOf(runtime: Runtime, goal: GoalStore, { stage, lease, order, faults }: Claim): Claimed {
  const place = { stage: stage.id, task: stage.task, floor: stage.floor };
  const emit = (event: NewEvent) => goal.events.emit({ ...place, ...event, message: oneLine(event.message, 400) });
  const log = runtime.log.child({ goal: goal.id, ...place });
  return { runtime, goal, repo: runtime.repository(goal), order, stage, lease, faults, log, emit };
}

/** Leaves a stage that has no outcome yet. No fault is ever turned into one. */
async function leave({ goal, lease, stage, log, emit }: Claimed, claim: Claim, error: unknown): Promise<void> {
  if (error instanceof LeaseLost) return;
  if (error instanceof LastingFault) {
    const resumesAt = error.until?.toISOString();
    const then = error.until ? ` The goal tries again by itself at ${error.until.toUTCString()}.` : "";
    return goal.leases.hold(claim, { for: "provider", reason: error.message + then, resumesAt });
  }
  if (error instanceof Unreadable) return goal.leases.hold(claim, { for: "failure", reason: error.message });
  if (error instanceof Parked && error.hold) return goal.leases.hold(claim, error.hold);
  if (error instanceof Parked) return goal.leases.release(lease, { faulted: false });
  if (error instanceof Postponed) {
    await goal.leases.release(lease, { faulted: false });
    throw error;
  }
  const transient = error instanceof TransientFault;
  if (!transient) log.error({ err: error }, "stage failed unexpectedly");
  if (!transient && claim.faults >= MOST_UNEXPECTED_ERRORS) {
    return goal.leases.hold(claim, { for: "failure", reason: `${stage.task} keeps failing: ${messageOf(error)}` });
  }
  const waitMs = (transient && error.retryAfterMs) || Math.min(250 * 2 ** claim.faults, 30_000);
  const message = `${stage.task} tries again in ${Math.ceil(waitMs / 1000)} s: ${messageOf(error)}`;
  await emit({ type: "stage.retrying", message, data: { waitMs } });
  await goal.leases.release(lease, { faulted: true });
  throw new Postponed(waitMs);
}
