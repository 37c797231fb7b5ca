import { setTimeout as sleep } from "node:timers/promises";
import type { Goal } from "@floorforge/contracts";
import { SERVICES, startCluster } from "@floorforge/testkit/cluster";
import { script, shellChecks } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { type Figure, type Measure, median, ms, quantile, timed } from "../figures.ts";
import { met, peakMb } from "../goals.ts";

const GOALS = 200;
const PROBE_EVERY_MS = 50;

export const crowd: Measure = async function* () {
  yield* crowdIn("one process", [SERVICES]);
  yield* crowdIn("gateway apart", [["gateway"], SERVICES.filter((name) => name !== "gateway")]);
};

/** Each call takes 5 to 15 s, and no plan is answered before all goals are waiting for theirs. */
async function* crowdIn(layout: string, processes: string[][]): AsyncGenerator<Figure> {
  const allWaiting = Promise.withResolvers<void>();
  const wellDone = script(["ink"], shellChecks);
  let calls = 0;
  await using forge = await startCluster(
    async (call) => {
      await allWaiting.promise;
      await sleep(5000 + ((calls++ * 3571) % 10_000));
      return wellDone(call);
    },
    processes,
    { env: { FORGE_LEASE_MS: "30000" } },
  );
  const goals: Goal[] = [];
  const latencies: number[] = [];
  let metCount = 0;
  const memoryMb = await peakMb([...forge.members.values()], async () => {
    while (goals.length < GOALS) goals.push(await forge.post());
    await until("every goal to wait for the model", () => forge.model.calls.length >= GOALS);
    allWaiting.resolve();
    const probes: Promise<unknown>[] = [];
    const probing = setInterval(() => {
      const path = probes.length % 10 === 0 ? "/v1/goals" : `/v1/goals/${goals[probes.length % GOALS]?.id}`;
      probes.push(timed(() => forge.json(path)).then((took) => latencies.push(took)));
    }, PROBE_EVERY_MS);
    const endings = await Promise.allSettled(goals.map((goal) => met(forge, goal)));
    clearInterval(probing);
    await Promise.all(probes);
    metCount = endings.filter(({ status }) => status === "fulfilled").length;
  });
  const name = `${GOALS} goals on a slow model, ${layout}`;
  yield { name: `${name}: met`, value: metCount, atLeast: GOALS, from: `${forge.model.calls.length} calls` };
  yield { name: `${name}: peak MB`, value: memoryMb, atMost: 1024, from: "services, Redis, git and sandboxes" };
  const from = `${latencies.length} requests, median ${ms(median(latencies))}`;
  yield { name: `${name}: API p99 in ms`, value: quantile(latencies, 0.99), atMost: 100, from };
}
