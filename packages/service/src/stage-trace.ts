import { LastingFault, type NewEvent, oneLine } from "@floorforge/contracts";
import { LeaseLost } from "@floorforge/store";
import type { Job } from "bullmq";
import { Parked, Postponed } from "./interruptions.ts";
import { STAGE_OUTCOMES, type StageOutcome } from "./metrics/metrics.ts";
import type { Runtime } from "./runtime.ts";
import type { StageContext, StageHandler } from "./stage-context.ts";

const DISPLAY_DELAY_MS = 250;

/** Prometheus sees a task's first stage as an increase only if it has seen the zero before it. */
export function startCountingStages({ metrics }: Runtime, handlers: StageHandler[]): void {
  for (const { task } of handlers) {
    metrics.stageTime.zero({ task });
    for (const outcome of STAGE_OUTCOMES) metrics.stageTries.inc({ task, outcome }, 0);
  }
}

export function outcomeOf(error: unknown): StageOutcome {
  if (error instanceof LeaseLost) return "superseded";
  if (error instanceof Postponed) return "postponed";
  return error instanceof Parked || error instanceof LastingFault ? "held" : "retried";
}

/** No stage waits for these writes or fails with them, and they go late so as not to stand before its own. */
function jobDisplay(job: Job): (line: string, progress: number | string) => void {
  const lines: string[] = [];
  let latest: number | string;
  const write = () => Promise.allSettled([...lines.splice(0).map((line) => job.log(line)), job.updateProgress(latest)]);
  return (line, progress) => {
    latest = progress;
    if (lines.push(`${new Date().toISOString()} ${line}`) === 1) setTimeout(write, DISPLAY_DELAY_MS).unref();
  };
}

/** Shows one try of a stage to operators: in the metrics, in the log, and as its job's progress and log. */
export function traceStage(job: Job, context: Omit<StageContext, "signal">) {
  const { runtime, stage, log } = context;
  const started = performance.now();
  const show = jobDisplay(job);
  const emit = (event: NewEvent) => {
    const line = oneLine(event.message);
    show(line, line);
    return context.emit(event);
  };
  function ended(outcome: StageOutcome): void {
    const { task } = stage;
    const seconds = (performance.now() - started) / 1000;
    runtime.metrics.stageTries.inc({ task, outcome });
    // A stage that waits its turn looks again several times a second.
    if (outcome === "postponed") return;
    const done = outcome === "finished" || outcome === "unfinished";
    if (done) runtime.metrics.stageTime.observe({ task }, seconds);
    show(`${task} ${outcome}`, done ? 100 : outcome);
    log.info({ outcome, ms: Math.round(seconds * 1000) }, `stage ${outcome}`);
  }
  return { context: { ...context, emit }, ended };
}
