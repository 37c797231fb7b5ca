import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@floorforge/contracts";
import { runServices } from "@floorforge/service";
import { apiToken } from "@floorforge/service/token";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type Installation, loadInstallation } from "../home.ts";
import { forgetThisServer, localUrl, recordServer, settingsDigest } from "../local/record.ts";
import { SERVICES } from "../server/catalog.ts";
import { idleLimitMs, untilIdle } from "../server/idle.ts";
import { requireFreePort, requireRedis } from "../server/preflight.ts";
import { type PrivateRedis, startPrivateRedis } from "../server/private-redis.ts";
import { reportFailure } from "../terminal/failure.ts";
import { note, warn } from "../terminal/output.ts";
import { VERSION } from "../version.ts";

/** With Redis away a drain never ends. Leaving early is safe: it is no worse than a crash. */
const DRAIN_MS = 6000;

function chosenServices(names: string[]): string[] {
  const known = Object.keys(SERVICES);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(`There is no service "${unknown}". Choose from ${known.join(", ")}.`);
  return known.filter((name) => names.length === 0 || names.includes(name));
}

function announce({ env, settings }: Installation, managed: boolean): void {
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

export default async function serve(names: string[], { managed = false }: { managed?: boolean }): Promise<ExitStatus> {
  const installation = loadInstallation();
  const { env, settings } = installation;
  const chosen = chosenServices(names);
  const idleMs = idleLimitMs(env);
  const hasGateway = chosen.includes("gateway");
  if (hasGateway) await requireFreePort(settings);
  if (settings.redisUrl) await requireRedis(settings.redisUrl);

  const ending = Promise.withResolvers<unknown>();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, ending.resolve);

  let redis: PrivateRedis | undefined;
  const run = async () => {
    const loading = Promise.all(chosen.map(async (name) => (await SERVICES[name]?.())?.service ?? []));
    const starting = settings.redisUrl ? undefined : startPrivateRedis(settings.home, warn);
    const [services, started] = await Promise.all([loading, starting]);
    redis = started;
    const running = await runServices(services.flat(), { ...env, REDIS_URL: redis?.url ?? settings.redisUrl });
    if (hasGateway) announce(installation, managed);
    if (managed) void untilIdle(running.runtime, idleMs).then(ending.resolve);
    await ending.promise;
    // A signal to the whole group stops the private Redis too. It is started again, so the drain can finish.
    await running.stop();
  };
  const status = await Promise.race([run(), ending.promise.then(() => sleep(DRAIN_MS))]).then(
    () => EXIT.ok,
    (error) => reportFailure(error, {}),
  );
  await redis?.stop();
  forgetThisServer(settings.home);
  // An unfinished drain holds connections open.
  process.exit(status);
}
