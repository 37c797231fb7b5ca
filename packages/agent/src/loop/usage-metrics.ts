import type { Usage } from "@floorforge/models";
import type { Runtime } from "@floorforge/service";

const NOTHING: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Without a usage it starts the series at zero, so that Prometheus sees the first call as an increase. */
export function countUsage({ metrics }: Runtime, payer: { agent: string; model: string }, usage = NOTHING, usd = 0) {
  const { input, output, cacheRead, cacheWrite } = usage;
  for (const [kind, tokens] of Object.entries({ input, output, cache_read: cacheRead, cache_write: cacheWrite })) {
    metrics.tokens.inc({ ...payer, kind }, tokens);
  }
  metrics.dollars.inc(payer, usd);
}
