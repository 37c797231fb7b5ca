import type { AgentName } from "@floorforge/contracts";
import { openModels } from "@floorforge/models";
import { type Service, type StageContext, startStageWorker } from "@floorforge/service";
import { runTask } from "./loop/run-task.ts";
import { countUsage } from "./loop/usage-metrics.ts";
import type { AgentTask } from "./task.ts";

/** An agent as a service: its own queue, and the tool loop over its tasks. */
export function agentService(agent: AgentName, tasks: AgentTask[]): Service {
  return {
    name: `agent-${agent}`,
    async start(runtime) {
      const working = new Set<StageContext>();
      const models = openModels(runtime.env, {
        home: runtime.settings.home,
        onEvent(event) {
          // The route is the process's own; a stage that is using it tells its goal.
          const [witness] = working;
          runtime.log.info(event.message);
          runtime.metrics.breakerOpen.set({ dependency: "openclaw" }, Number(event.type === "breaker.opened"));
          witness?.emit(event).catch((error: unknown) => runtime.log.warn({ err: error }, "an event was lost"));
        },
      });
      countUsage(runtime, { agent, model: models.modelFor(agent) });
      const handlers = tasks.map((task) => ({
        task: task.name,
        handle(context: StageContext) {
          working.add(context);
          return runTask(context, task, models).finally(() => working.delete(context));
        },
      }));
      const worker = startStageWorker(runtime, agent, runtime.settings.agentConcurrency, handlers);
      return { stop: () => worker.stop().then(() => models.close()) };
    },
  };
}
