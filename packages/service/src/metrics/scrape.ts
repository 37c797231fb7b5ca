import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@floorforge/contracts";
import { collectDefaultMetrics, Gauge } from "prom-client";
import type { Runtime } from "../runtime.ts";
import type { Running } from "../services.ts";

const REDIS_PATIENCE_MS = 2000;

/** Gives nothing while Redis is away, since that is when a scrape matters most, and it must not hang. */
export async function ifRedisAnswers<T>({ store }: Runtime, read: () => Promise<T>): Promise<T | undefined> {
  if (store.redis.status !== "ready") return undefined;
  return Promise.race([read().catch(() => undefined), sleep(REDIS_PATIENCE_MS, undefined, { ref: false })]);
}

function watchProcess(runtime: Runtime): void {
  const { registry, breakerOpen } = runtime.metrics;
  collectDefaultMetrics({ register: registry, prefix: "forge_", eventLoopMonitoringPrecision: 100 });
  new Gauge({
    name: "forge_redis_up",
    help: "1 while Redis answers this process",
    registers: [registry],
    async collect() {
      this.set((await ifRedisAnswers(runtime, () => runtime.store.redis.ping())) ? 1 : 0);
    },
  });
  Object.assign(breakerOpen, {
    async collect() {
      const states = await ifRedisAnswers(runtime, () => runtime.breakers.states());
      for (const { dependency, open } of states ?? []) breakerOpen.set({ dependency }, Number(open));
    },
  });
}

/** With FORGE_METRICS_PORT, serves /metrics and /healthz there, on every interface and without a token. */
export async function exposeMetrics(runtime: Runtime): Promise<Running> {
  watchProcess(runtime);
  const { registry } = runtime.metrics;
  const { metricsPort } = runtime.settings;
  if (metricsPort === undefined) return { async stop() {} };
  const server = createServer(({ url = "" }, response) => {
    const [path] = url.split("?");
    if (path === "/healthz") return response.setHeader("content-type", "application/json").end('{"status":"ok"}');
    if (path !== "/metrics") return response.writeHead(404).end();
    return registry.metrics().then(
      (text) => response.setHeader("content-type", registry.contentType).end(text),
      (error: unknown) => response.writeHead(500).end(messageOf(error)),
    );
  });
  await once(server.listen(metricsPort), "listening").catch((error: unknown) => {
    throw new InputError(`Cannot listen on port ${metricsPort} (FORGE_METRICS_PORT): ${messageOf(error)}`);
  });
  return { stop: async () => server.close().closeAllConnections() };
}
