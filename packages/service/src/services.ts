import { randomUUID } from "node:crypto";
import { AGENTS, type Environment } from "@floorforge/contracts";
import { every } from "./every.ts";
import { exposeMetrics } from "./metrics/scrape.ts";
import { Runtime } from "./runtime.ts";

export type Running = { stop(): Promise<void> };
export type Service = { name: string; start(runtime: Runtime): Promise<Running> };

/** A goal cannot be finished without each of these. */
export const ESSENTIAL_SERVICES = ["planner", ...AGENTS.map((agent) => `agent-${agent}`), "sandbox-runner", "notary"];

export const stopAll = async (parts: Running[]): Promise<void> => {
  await Promise.all(parts.map((part) => part.stop()));
};

/** Starts these services in this process. If one cannot start, the others are stopped and its error is thrown. */
export async function runServices(services: Service[], env: Environment): Promise<Running & { runtime: Runtime }> {
  const runtime = new Runtime(env);
  const running: Running[] = [];
  const stop = async () => {
    await stopAll(running);
    await runtime.close();
  };
  try {
    await runtime.store.ready();
    for (const service of services) running.push(await service.start(runtime));
    running.push(await exposeMetrics(runtime));
    running.push(await announce(runtime, services));
  } catch (error) {
    await stop();
    throw error;
  }
  runtime.log.info({ services: services.map(({ name }) => name) }, "started");
  return { runtime, stop };
}

async function announce(runtime: Runtime, services: Service[]): Promise<Running> {
  const { presence } = runtime.store;
  const { leaseMs } = runtime.settings;
  const instance = randomUUID();
  const beat = () => Promise.all(services.map(({ name }) => presence.beat(name, instance, leaseMs)));
  await beat();
  const beating = every(leaseMs / 3, beat, runtime.log);
  return {
    async stop() {
      await beating.stop();
      await Promise.all(services.map(({ name }) => presence.leave(name, instance)));
    },
  };
}
