import { SERVICES, startCluster } from "@floorforge/testkit/cluster";
import { script } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { type Measure, ms, timed } from "../figures.ts";
import { build } from "../goals.ts";

const GOALS = 64;
const env = { FORGE_AGENT_CONCURRENCY: "2" };

/** Plans alone, so that the model is all there is to wait for. Each of Elira's processes has two slots. */
async function planningTime(processes: number): Promise<number> {
  const others = SERVICES.filter((name) => name !== "agent-elira");
  await using cluster = await startCluster(script(["ink"]), [others, ["agent-elira"]], { latencyMs: 2000, env });
  for (let started = 1; started < processes; started++) await cluster.start(["agent-elira"]);
  await until("every process", async () => ((await cluster.log()).match(/"msg":"started"/g) ?? []).length > processes);
  return await timed(() => Promise.all(Array.from({ length: GOALS }, () => build(cluster, { planOnly: true }))));
}

export const workers: Measure = async function* () {
  const [one, four] = [await planningTime(1), await planningTime(4)];
  yield {
    name: "Model-bound throughput with 4 worker processes over 1",
    value: one / four,
    atLeast: 3.5,
    from: `${GOALS} plans in ${ms(four)} against ${ms(one)}`,
  };
};
