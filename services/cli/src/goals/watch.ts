import { setTimeout as sleep } from "node:timers/promises";
import type { Goal, GoalEvent } from "@floorforge/contracts";
import type { Api } from "../api/client.ts";
import { openProgress } from "../terminal/progress.ts";

const REFRESH_MS = 1000;
const GATHER_MS = 100;

/** How far a goal's events have been shown. */
export type Cursor = { seq: number };

/** Shows a goal for as long as it runs. Gives undefined if `interrupted` fires first. */
export async function watch(api: Api, id: string, cursor: Cursor, interrupted: AbortSignal): Promise<Goal | undefined> {
  const progress = openProgress();
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, interrupted]);
  let changed = Promise.withResolvers<void>();
  const take = (event: GoalEvent) => {
    if (event.seq <= cursor.seq) return;
    cursor.seq = event.seq;
    progress.event(event);
    if (/^(goal|floor|stage)\./.test(event.type)) changed.resolve();
  };
  const untilItStops = async () => {
    for (;;) {
      changed = Promise.withResolvers();
      const goal = await api.goal(id, signal);
      progress.goal(goal);
      if (goal.status !== "running") return goal;
      await Promise.race([changed.promise, sleep(REFRESH_MS, undefined, { signal })]);
      await sleep(GATHER_MS, undefined, { signal });
    }
  };
  try {
    const stopped = untilItStops();
    const streamed = api.events(id, { after: cursor.seq, follow: true, signal }, take);
    const goal = await Promise.race([stopped, streamed.then(() => stopped)]);
    done.abort();
    await api.events(id, { after: cursor.seq, follow: false, signal: interrupted }, take);
    return goal;
  } catch (error) {
    if (interrupted.aborted) return undefined;
    throw error;
  } finally {
    done.abort();
    progress.close();
  }
}
