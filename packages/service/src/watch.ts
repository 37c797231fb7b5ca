import { LeaseLost } from "@floorforge/store";
import { every } from "./every.ts";
import type { Runtime } from "./runtime.ts";

// A cancelled goal's streams and sandboxes stop within this time.
const WATCH_MS = 500;

/** Runs `work` with a signal that fires once it is no longer wanted, and then throws that signal's reason. */
export async function whileWanted<T>(
  runtime: Runtime,
  { wanted, draining }: { wanted: () => Promise<boolean>; draining: AbortSignal },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const unwanted = new AbortController();
  const signal = AbortSignal.any([unwanted.signal, draining]);
  const watch = every(WATCH_MS, async () => (await wanted()) || unwanted.abort(new LeaseLost()), runtime.log);
  try {
    return await work(signal);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    await watch.stop();
  }
}
