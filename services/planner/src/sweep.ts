import { Unreadable } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";

/** Sends again each open stage that has neither a result nor a live job. The new delivery fences the old one off. */
export async function resendLostStages(runtime: Runtime, goal: GoalStore): Promise<void> {
  try {
    await resend(runtime, goal);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    await goal.planning.halt(await goal.planning.load(), `The goal cannot go on. ${error.message}`, []);
  }
}

async function resend({ queues, log }: Runtime, goal: GoalStore): Promise<void> {
  for (const [ahead, seen] of (await goal.leases.open()).entries()) {
    if (seen.done || (await queues.hasLiveJob(seen))) continue;
    const sent = await goal.leases.redeliver(seen);
    if (!sent) continue;
    log.debug({ goal: goal.id, stage: seen.stageId, delivery: sent.delivery }, "stage sent again");
    await queues.sendStage(sent.stage, sent.delivery, ahead);
  }
}

/** Finds the work that a crash between two steps has left without a job. */
export async function sweep(runtime: Runtime): Promise<void> {
  await runtime.store.goals.rouseSleepers();
  for (const goalId of await runtime.store.goals.active()) {
    const goal = runtime.store.goal(goalId);
    try {
      if (await goal.planning.isDue()) await runtime.queues.wakePlanner(goalId);
      await resendLostStages(runtime, goal);
    } catch (err) {
      // One damaged goal must not keep the sweep from those after it.
      runtime.log.warn({ goal: goalId, err }, "goal not swept");
    }
  }
}
