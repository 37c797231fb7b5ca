import { Counter, Gauge, Histogram, Registry } from "prom-client";

// A stage takes anything from a moment to an hour.
const SECONDS = [0.01, 0.05, 0.25, 1, 2.5, 5, 15, 30, 60, 120, 300, 900, 3600];

export const STAGE_OUTCOMES = ["finished", "unfinished", "retried", "held", "postponed", "superseded"] as const;
export type StageOutcome = (typeof STAGE_OUTCOMES)[number];

/** What one process counts. A label's values come from the code or the settings, never from a goal or a request. */
export function createMetrics() {
  const registry = new Registry();
  const about = <Label extends string>(name: string, help: string, labelNames: Label[]) => ({
    name,
    help,
    labelNames,
    registers: [registry],
  });
  const counter = <Label extends string>(name: string, help: string, ...labels: Label[]) =>
    new Counter(about(name, help, labels));
  const gauge = <Label extends string>(name: string, help: string, ...labels: Label[]) =>
    new Gauge(about(name, help, labels));
  const histogram = <Label extends string>(name: string, help: string, buckets: number[], ...labels: Label[]) =>
    new Histogram({ ...about(name, help, labels), buckets });
  return {
    registry,
    queueWait: histogram("forge_queue_wait_seconds", "Time from a job's sending to its first start", SECONDS, "queue"),
    slots: gauge("forge_worker_slots", "Jobs that this process may work on at once", "queue"),
    busySlots: gauge("forge_worker_busy_slots", "Jobs that this process is working on", "queue"),
    busySeconds: counter("forge_worker_busy_seconds_total", "Time spent on jobs that have ended", "queue"),
    stageTime: histogram("forge_stage_duration_seconds", "Time of the try that ended a stage", SECONDS, "task"),
    stageTries: counter("forge_stage_tries_total", "Tries of stages, by how they ended", "task", "outcome"),
    tokens: counter("forge_model_tokens_total", "Tokens that providers billed", "agent", "model", "kind"),
    dollars: counter("forge_model_cost_usd_total", "What model calls cost, in US dollars", "agent", "model"),
    goalsEnded: counter("forge_goals_ended_total", "Goals that have ended", "status"),
    floorIterations: histogram(
      "forge_floor_iterations",
      "Iterations of floors that have ended",
      [1, 2, 3, 4, 5],
      "status",
    ),
    breakerOpen: gauge("forge_breaker_open", "1 while calls to a dependency are held back", "dependency"),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
