import { setTimeout as sleep } from "node:timers/promises";

type Falsy = false | 0 | "" | null | undefined;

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
  while (!expired) {
    try {
      const value = await Promise.race([probe(), timeout.promise]);
      if (value) {
        clearTimeout(timer);
        return value;
      }
    } catch (error) {
      cause = error;
    }
    await sleep(20);
  }
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs} ms`, { cause });
}
