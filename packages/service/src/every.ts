import type { Logger } from "pino";

/** Repeats a chore with this pause between its runs, which never overlap. A failure is logged, and the next run follows. */
export function every(pauseMs: number, chore: () => Promise<unknown>, log: Logger): { stop(): Promise<void> } {
  let stopped = false;
  const timer = setTimeout(async () => {
    await chore().catch((error: unknown) => stopped || log.error({ err: error }, "a periodic chore failed"));
    if (!stopped) timer.refresh();
  }, pauseMs);
  return {
    async stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
