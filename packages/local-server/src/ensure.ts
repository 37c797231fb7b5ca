import { join } from "node:path";
import { Api } from "@floorforge/client";
import { apiToken } from "@floorforge/service/token";
import type { Caller } from "./caller.ts";
import type { Installation } from "./home.ts";
import { answers, type Endpoint, httpTransport } from "./http.ts";
import { type Lock, tryLock, waitForLock } from "./lock.ts";
import { endProcess } from "./processes.ts";
import { localUrl, runningServer, type ServerRecord, settingsDigest } from "./server-record.ts";
import { VERSION } from "./version.ts";

const PATIENCE_MS = 150_000;

/** Every command that uses the local server shares this lock meanwhile. */
const usersLock = (home: string) => join(home, "locks", "users");

/** Commands take turns to look for the server, so that two never start or replace it at once. */
async function inTurn<T>(home: string, work: () => Promise<T>): Promise<T> {
  const turn = await waitForLock(join(home, "locks", "start"), PATIENCE_MS);
  if (!turn) throw new Error("Another floorforge command has been starting the local server for minutes.");
  try {
    return await work();
  } finally {
    turn.release();
  }
}

async function findOrLaunch({ settings }: Installation, { entry }: Caller): Promise<Endpoint> {
  let server = runningServer(settings.home);
  if (!server) {
    // A gateway without a record here, such as that of Compose.
    if (await answers(localUrl(settings))) return { url: localUrl(settings), token: apiToken(settings) };
    const { launchServer } = await import("./launch.ts");
    server = await launchServer(settings.home, entry);
  }
  return { url: server.url, token: server.managed?.token ?? apiToken(settings) };
}

export function differenceFrom(server: ServerRecord, { env }: Installation): string | undefined {
  if (server.version !== VERSION) return `another version (${server.version})`;
  return server.settingsDigest === settingsDigest(env) ? undefined : "other settings";
}

async function isIdle(home: string, endpoint: Endpoint): Promise<boolean> {
  const alone = tryLock(usersLock(home));
  if (!alone) return false;
  alone.release();
  // One that is on its way out has nothing to lose.
  if (!(await answers(endpoint.url))) return true;
  // No archived goal runs, so it does not matter if they are left out.
  const goals = new Api(httpTransport(endpoint)).allGoals(undefined, () => {});
  for await (const goal of goals) if (goal.status === "running") return false;
  return true;
}

async function retireIfStale(installation: Installation, { note, warn }: Caller): Promise<void> {
  const { home } = installation.settings;
  const server = runningServer(home);
  const difference = server && differenceFrom(server, installation);
  if (!server?.managed || !difference) {
    if (server && server.version !== VERSION) warn(`The server that you started runs ${difference}.`);
    return;
  }
  if (await isIdle(home, { url: server.url, token: server.managed.token })) {
    note(`Restarting the local server, which had ${difference}.`);
    await endProcess(server, "SIGTERM");
  } else {
    warn(`The local server is busy, so it keeps running with ${difference}. Yours apply once it is idle.`);
  }
}

/** The local server, started or replaced as needed. No other command replaces it before `use` is released. */
export function ensureLocalServer(
  installation: Installation,
  caller: Caller,
): Promise<{ endpoint: Endpoint; use: Lock | undefined }> {
  const { home } = installation.settings;
  return inTurn(home, async () => {
    await retireIfStale(installation, caller);
    const endpoint = await findOrLaunch(installation, caller);
    return { endpoint, use: tryLock(usersLock(home), "shared") };
  });
}

/** Starts the local server again if it has died. It never replaces one: two commands would take turns for ever. */
export const reviveLocalServer = (installation: Installation, caller: Caller): Promise<Endpoint> =>
  inTurn(installation.settings.home, () => findOrLaunch(installation, caller));
