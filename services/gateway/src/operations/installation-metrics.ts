import { GoalStatus, WaitingFor } from "@floorforge/contracts";
import { ESSENTIAL_SERVICES, ifRedisAnswers, QUEUE_NAMES, type Runtime } from "@floorforge/service";
import { statusesOfGoals } from "@floorforge/store";
import { Gauge } from "prom-client";

type Sample = [labels: Record<string, string>, value: number];

/** How often each value occurs, with a zero for each known one that does not. */
const tally = (label: string, known: readonly string[], values: (string | undefined)[]): Sample[] =>
  [...new Set([...known, ...values.filter((value) => value !== undefined)])].map((name) => [
    { [label]: name },
    values.filter((value) => value === name).length,
  ]);

/** Gauges of the whole installation, read from Redis at each scrape. Every gateway reports the same values. */
export function watchInstallation(runtime: Runtime): void {
  const { store, queues, metrics } = runtime;
  const gauge = (name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>) =>
    new Gauge({
      name,
      help,
      labelNames,
      registers: [metrics.registry],
      async collect() {
        const samples = await ifRedisAnswers(runtime, read);
        this.reset();
        for (const [labels, value] of samples ?? []) this.set(labels, value);
      },
    });

  // The two gauges of goals share one reading.
  let reading: ReturnType<typeof statusesOfGoals> | undefined;
  const goals = () =>
    (reading ??= statusesOfGoals(store.redis).finally(() => {
      reading = undefined;
    }));

  gauge("forge_goals", "Goals in Redis", ["status"], async () =>
    tally(
      "status",
      GoalStatus.options,
      (await goals()).map(({ status }) => status),
    ),
  );
  gauge("forge_goals_waiting", "Goals that wait, by what they wait for", ["reason"], async () =>
    tally(
      "reason",
      WaitingFor.options,
      (await goals()).map(({ waitingFor }) => waitingFor),
    ),
  );
  gauge("forge_service_instances", "Running instances of each service", ["service"], async () =>
    tally("service", ESSENTIAL_SERVICES, await store.presence.services()),
  );
  gauge("forge_queue_jobs", "Jobs in each queue", ["queue", "state"], async () => {
    const perQueue = QUEUE_NAMES.map(async (queue): Promise<Sample[]> => {
      const counts = await queues.named(queue).getJobCounts("waiting", "prioritized", "active", "delayed");
      const { waiting = 0, prioritized = 0, active = 0, delayed = 0 } = counts;
      return Object.entries({ waiting: waiting + prioritized, active, delayed }).map(([state, jobs]) => [
        { queue, state },
        jobs,
      ]);
    });
    return (await Promise.all(perQueue)).flat();
  });
}
