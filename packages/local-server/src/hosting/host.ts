import { setTimeout as sleep } from "node:timers/promises";
import { runServices, type Service } from "@floorforge/service";
import { apiToken } from "@floorforge/service/token";
import type { Caller } from "../caller.ts";
import type { Installation } from "../home.ts";
import { forgetThisServer, localUrl, recordServer, settingsDigest } from "../server-record.ts";
import { VERSION } from "../version.ts";
import { idleLimitMs, untilIdle } from "./idle.ts";
import { requireFreePort, requireRedis } from "./preflight.ts";
import { type PrivateRedis, startPrivateRedis } from "./private-redis.ts";

/** With Redis away a drain never ends. Leaving early is safe: it is no worse than a crash. */
const DRAIN_MS = 6000;

type Hosting = {
  /** In starting order. They load while Redis starts. */
  load(): Promise<Service[]>;
  hasGateway: boolean;
  /** A command started it, so it may be replaced, and ends when long idle. */
  managed: boolean;
};

function announce({ env, settings }: Installation, managed: boolean, { note }: Caller): void {
  const url = localUrl(settings);
  recordServer(settings.home, {
    pid: process.pid,
    mark: "serve",
    url,
    version: VERSION,
    settingsDigest: settingsDigest(env),
    ...(managed && { managed: { token: apiToken(settings) } }),
  });
  note(`Floorforge ${VERSION} is serving at ${url}`);
}

/** Runs services in this process until a signal comes. The caller must then exit: a drain may not have finished. */
export async function host(installation: Installation, { load, hasGateway, managed }: Hosting, caller: Caller) {
  const { env, settings } = installation;
  const idleMs = idleLimitMs(env);
  if (hasGateway) await requireFreePort(settings);
  if (settings.redisUrl) await requireRedis(settings.redisUrl);

  const ending = Promise.withResolvers<unknown>();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, ending.resolve);

  let redis: PrivateRedis | undefined;
  const run = async () => {
    const loading = load();
    const starting = settings.redisUrl ? undefined : startPrivateRedis(settings.home, caller.warn);
    const [services, started] = await Promise.all([loading, starting]);
    redis = started;
    const running = await runServices(services, { ...env, REDIS_URL: redis?.url ?? settings.redisUrl });
    if (hasGateway) announce(installation, managed, caller);
    if (managed) void untilIdle(running.runtime, idleMs).then(ending.resolve);
    await ending.promise;
    // A signal to the whole group stops the private Redis too. It is started again, so the drain can finish.
    await running.stop();
  };
  try {
    await Promise.race([run(), ending.promise.then(() => sleep(DRAIN_MS))]);
  } finally {
    await redis?.stop();
    forgetThisServer(settings.home);
  }
}
