import type { Cluster } from "../cluster.ts";

/** Anthropic's list prices for the default models, in USD per million tokens. */
const OPUS = { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 };
const SONNET = { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 };

/** What the stand-in has billed a goal so far, whether or not anyone heard its replies. */
export function billOf({ model }: Cluster, goalId: string): number {
  let micros = 0;
  for (const { goal, usage, model: name } of model.calls) {
    if (goal !== goalId || !usage) continue;
    const prices = name.includes("opus") ? OPUS : SONNET;
    for (const kind of ["input", "output", "cacheRead", "cacheWrite"] as const) micros += usage[kind] * prices[kind];
  }
  return Math.floor(micros) / 1e6;
}
