import type { GoalEvent } from "@floorforge/contracts";
import { SERVICES, startCluster } from "@floorforge/testkit/cluster";
import { script, shellChecks } from "@floorforge/testkit/project";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { type Measure, median, ms, timed } from "../figures.ts";
import { build } from "../goals.ts";

const GOALS = 30;
const BARE_HOPS = 2000;

/** One job added and completed, with nothing in it. */
async function bareHop(redisUrl: string): Promise<number> {
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
  const queue = new Queue("bare", { connection });
  const worker = new Worker("bare", async () => {}, { connection, removeOnComplete: { count: 0 } });
  const hop = () => Promise.all([new Promise((done) => worker.once("completed", done)), queue.add("hop", {})]);
  const times: number[] = [];
  while (times.length < BARE_HOPS) times.push(await timed(hop));
  await Promise.all([worker.close(), queue.close()]);
  connection.disconnect();
  return median(times);
}

/** A stage is queued by the result just before. `endedAt` is when that result's worker began to hand it in. */
function handovers(events: GoalEvent[]): number[] {
  return events.flatMap(({ type, stage, at }) => {
    if (type !== "stage.started") return [];
    const queued = events.findIndex((event) => event.type === "stage.queued" && event.stage === stage);
    const cause = events.slice(0, queued).findLast((event) => event.type === "stage.finished");
    return cause ? Date.parse(at) - Date.parse(String(cause.data?.endedAt)) : [];
  });
}

export const hop: Measure = async function* () {
  await using cluster = await startCluster(script(["ink"], shellChecks), [SERVICES], { latencyMs: 50 });
  const gaps: number[] = [];
  for (let built = 0; built < GOALS; built++) gaps.push(...handovers(await cluster.events(await build(cluster))));
  const bare = await bareHop(cluster.redisUrl);
  yield {
    name: "From a stage's end to the next one's start, over a bare BullMQ hop",
    value: median(gaps) / bare,
    atMost: 10,
    from: `${ms(median(gaps))} over ${ms(bare)}`,
  };
};
