import { every, type PlannerJob, type Service, startWorker, stopAll } from "@floorforge/service";
import { startCounting } from "./metrics.ts";
import { planGoal } from "./plan-goal.ts";
import { sweep } from "./sweep.ts";

const CONCURRENCY = 16;
const LONGEST_SWEEP_PAUSE_MS = 2000;

export const service: Service = {
  name: "planner",
  async start(runtime) {
    startCounting(runtime);
    const worker = startWorker<PlannerJob>(runtime, "planner", CONCURRENCY, ({ data }) =>
      planGoal(runtime, runtime.store.goal(data.goalId)),
    );
    const pauseMs = Math.min(runtime.settings.leaseMs / 2, LONGEST_SWEEP_PAUSE_MS);
    const sweeping = every(pauseMs, () => sweep(runtime), runtime.log);
    return { stop: () => stopAll([worker, sweeping]) };
  },
};
