import { setTimeout as sleep } from "node:timers/promises";

type Falsy = false | 0 | "" | null | undefined;

/** Looks grow rarer as a wait goes on: each takes processor time from the work that is waited for. */
const FIRST_PAUSE_MS = 10;
const USUAL_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 1000;
const nextPause = (ms: number) => Math.min(ms * (ms < USUAL_PAUSE_MS ? 1.3 : 1.1), LONGEST_PAUSE_MS);

/**
 * Resolves to the probe's first truthy value. A probe that throws has not succeeded yet (a server may still be
 * starting); its last error becomes the cause of the timeout.
 */
export async function until<T>(
  what: string,
  probe: () => T | Falsy | Promise<T | Falsy>,
  timeoutMs = 30_000,
): Promise<T> {
  const timeout = Promise.withResolvers<undefined>();
  let expired = false;
  const timer = setTimeout(() => {
    expired = true;
    timeout.resolve(undefined);
  }, timeoutMs);
  let cause: unknown;
  for (let pause = FIRST_PAUSE_MS; !expired; pause = nextPause(pause)) {
    try {
      const value = await Promise.race([probe(), timeout.promise]);
      if (value) {
        clearTimeout(timer);
        return value;
      }
    } catch (error) {
      cause = error;
    }
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs} ms`, { cause });
}
