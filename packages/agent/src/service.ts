import type { AgentName } from "@floorforge/contracts";
import { searchSettings } from "@floorforge/search";
import { type Service, type StageContext, startStageWorker } from "@floorforge/service";
import { runTask } from "./loop/run-task.ts";
import { countUsage } from "./loop/usage-metrics.ts";
import { SharedModels } from "./shared-models.ts";
import type { AgentTask } from "./task.ts";
import { answerTask } from "./tasks/answer.ts";

/** An agent as a service: its own queue, and the tool loop over its tasks. */
export function agentService(agent: AgentName, tasks: AgentTask[]): Service {
  return {
    name: `agent-${agent}`,
    async start(runtime) {
      // A wrong setting stops the service here, and not a goal half way.
      if (agent === "alba") searchSettings(runtime.env);
      const shared = SharedModels.join(runtime);
      const model = shared.models.modelFor(agent);
      countUsage(runtime, { agent, model });
      await shared.models.prepare(model);
      const handlers = [...tasks, answerTask(agent)].map((task) => ({
        task: task.name,
        handle: (context: StageContext) => shared.use(context, (models) => runTask(context, task, models)),
      }));
      const worker = startStageWorker(runtime, agent, runtime.settings.agentConcurrency, handlers);
      return { stop: () => worker.stop().then(() => shared.leave()) };
    },
  };
}
