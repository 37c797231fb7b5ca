import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@floorforge/contracts";
import { writePrivateFile } from "../home.ts";
import { waitForLock } from "../lock.ts";
import { endProcess, KnownProcess } from "../processes.ts";
import { readRecordIfSound, writeRecord } from "../records.ts";
import { repairAppendOnlyFile } from "./redis-repair.ts";

export type PrivateRedis = { url: string; stop(): Promise<void> };

export const INSTALL_REDIS = "Install it (apt install redis-server, or brew install redis), or set REDIS_URL.";

const RESTART_MS = 500;
const STOP_MS = 2000;
/** Long enough for a server that was just killed to let go. */
const LOCK_MS = 2000;

const configuration = (port: number, password: string) => `bind 127.0.0.1
port ${port}
requirepass ${password}
appendonly yes
appendfsync always
save ""
maxmemory-policy noeviction
set-proc-title no
`;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function ready(redis: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let lastLines: string[] = [];
    for (const input of [redis.stdout, redis.stderr]) {
      if (!input) continue;
      createInterface({ input }).on("line", (line) => {
        lastLines = [...lastLines.slice(-1), line];
        if (line.includes("Ready to accept connections")) resolve();
      });
    }
    redis.on("error", (error: NodeJS.ErrnoException) =>
      reject(error.code === "ENOENT" ? new InputError(`redis-server was not found. ${INSTALL_REDIS}`) : error),
    );
    redis.on("close", () => reject(new Error(`redis-server did not start: ${lastLines.join(" ")}`)));
  });
}

/** The persistent Redis of one FORGE_HOME. It comes back, at the same address, whenever it dies before `stop`. */
export async function startPrivateRedis(home: string, warn: (message: string) => void): Promise<PrivateRedis> {
  const folder = join(home, "redis");
  const [configFile, processFile] = [join(folder, "redis.conf"), join(folder, "process.json")];
  const lock = await waitForLock(join(home, "locks", "redis"), LOCK_MS);
  if (!lock) {
    throw new InputError(
      `Another Floorforge server is using ${home}. Stop it, or set REDIS_URL to run services in separate processes.`,
    );
  }

  let redis: ChildProcess | undefined;
  let exited: Promise<unknown> = Promise.resolve();
  let stopped = false;
  const spawnRedis = () => {
    const child = spawn("redis-server", [configFile], { cwd: folder, stdio: ["ignore", "pipe", "pipe"] });
    redis = child;
    exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    const started = ready(child);
    if (child.pid) writeRecord(processFile, { pid: child.pid, mark: configFile } satisfies KnownProcess);
    return started;
  };
  const launch = () =>
    spawnRedis().catch(async (error: unknown) => {
      const repair = await repairAppendOnlyFile(folder);
      if (!repair || stopped) throw error;
      warn(repair);
      await spawnRedis();
    });
  const keepAlive = async () => {
    for (await exited; !stopped; await exited) {
      warn("The private Redis stopped; starting it again.");
      try {
        await launch();
      } catch (error) {
        if (stopped) return;
        warn(messageOf(error));
        await sleep(RESTART_MS);
      }
    }
  };

  const [port, password] = [await freePort(), randomBytes(24).toString("hex")];
  try {
    // We hold the lock, so a Redis that still runs here has lost its server. Every write it confirmed is on disk.
    const orphan = readRecordIfSound(processFile, KnownProcess);
    if (orphan) await endProcess(orphan, "SIGKILL");
    writePrivateFile(configFile, configuration(port, password));
    await launch();
  } catch (error) {
    lock.release();
    throw error;
  }
  const kill = () => void redis?.kill("SIGKILL");
  process.on("exit", kill);
  void keepAlive();

  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    async stop() {
      stopped = true;
      redis?.kill("SIGTERM");
      const impatience = setTimeout(kill, STOP_MS);
      await exited;
      clearTimeout(impatience);
      process.off("exit", kill);
      lock.release();
    },
  };
}
