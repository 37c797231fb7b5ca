import { setMaxListeners } from "node:events";
import { DelayedError, type Job, Worker } from "bullmq";
import { Postponed } from "./interruptions.ts";
import { QUEUE_PREFIX, type QueueName } from "./queues.ts";
import type { Runtime } from "./runtime.ts";
import type { Running } from "./services.ts";

// Long enough for a reply that is nearly in, short enough for any supervisor's patience.
const DRAIN_MS = 3000;

/** `draining` fires, with Postponed as its reason, when the process must stop before the job is done. */
type Processor<Data> = (job: Job<Data>, draining: AbortSignal) => Promise<void>;

export function startWorker<Data>(
  runtime: Runtime,
  queue: QueueName,
  concurrency: number,
  process: Processor<Data>,
): Running {
  const drain = new AbortController();
  setMaxListeners(0, drain.signal);
  const { leaseMs } = runtime.settings;
  const { slots, busySlots, busySeconds, queueWait } = runtime.metrics;
  slots.set({ queue }, concurrency);
  busySlots.set({ queue }, 0);
  busySeconds.inc({ queue }, 0);
  queueWait.zero({ queue });
  const worker = new Worker<Data>(
    queue,
    async (job, token) => {
      const started = performance.now();
      if (job.attemptsStarted <= 1) queueWait.observe({ queue }, Math.max(0, Date.now() - job.timestamp) / 1000);
      busySlots.inc({ queue });
      try {
        await process(job, drain.signal);
      } catch (error) {
        if (!(error instanceof Postponed)) throw error;
        await job.moveToDelayed(Date.now() + error.waitMs, token);
        throw new DelayedError();
      } finally {
        busySlots.dec({ queue });
        busySeconds.inc({ queue }, (performance.now() - started) / 1000);
      }
    },
    {
      connection: runtime.store.redis,
      prefix: QUEUE_PREFIX,
      concurrency,
      lockDuration: leaseMs,
      stalledInterval: leaseMs / 2,
    },
  );
  worker.on("error", (error) => runtime.log.debug({ queue }, error.message));
  worker.on("failed", (job, error) => runtime.log.warn({ queue, job: job?.name, err: error }, "job failed"));
  return {
    async stop() {
      const timer = setTimeout(() => drain.abort(new Postponed(0)), DRAIN_MS);
      await worker.close();
      clearTimeout(timer);
    },
  };
}
