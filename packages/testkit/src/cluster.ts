import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { type ForgeOptions, startForge } from "./forge.ts";
import type { Script } from "./model.ts";
import type { Server } from "./process.ts";
import { freePort } from "./redis.ts";

const AGENTS = ["elira", "alba", "vex", "david", "steven", "rescue"].map((agent) => `agent-${agent}`);
export const SERVICES = ["planner", ...AGENTS, "sandbox-runner", "notary", "gateway"];

const DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];

async function startDurableRedis(dir: string, port: number): Promise<Server> {
  const redis = execa("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, ...DURABLE], {
    cwd: dir,
    reject: false,
  });
  for await (const line of createInterface(redis.stdout)) {
    if (!line.includes("Ready to accept connections")) continue;
    redis.stdout.resume();
    const stop = async () => {
      redis.kill("SIGKILL");
      await redis;
    };
    return {
      pid: redis.pid ?? 0,
      exitCode: () => redis.nodeChildProcess.exitCode,
      signal: (name) => redis.kill(name),
      stop,
    };
  }
  throw new Error(`redis-server did not start: ${(await redis).message}`);
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/**
 * The product as processes that share nothing but a durable Redis. Each of `groups` is one process, named by its
 * first service; every start gives it a new, empty folder and home. Use it with `await using`.
 */
export async function startCluster(
  script: Script,
  groups = SERVICES.map((name) => [name]),
  options: ForgeOptions = {},
) {
  const [redisDir, redisPort] = [await mkdtemp(join(tmpdir(), "redis-")), await freePort()];
  const redisUrl = `redis://127.0.0.1:${redisPort}`;
  const forge = await startForge(script, { ...options, serve: false, env: { ...options.env, REDIS_URL: redisUrl } });
  const members = new Map<string, Server>();

  async function launch(name: string): Promise<Server> {
    if (name === "redis") return startDurableRedis(redisDir, redisPort);
    const folder = await mkdtemp(join(forge.dir, `${name}-`));
    const services = groups.find(([first]) => first === name) ?? [name];
    return forge.start(services, { FORGE_HOME: join(folder, "home") }, folder);
  }

  const cluster = {
    ...forge,
    redisUrl,
    members,
    /** Starts a process, first killing the one of that name if there is one. */
    async restart(name: string): Promise<void> {
      await members.get(name)?.stop("SIGKILL");
      members.set(name, await launch(name));
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([...members.values()].map((member) => member.stop("SIGKILL")));
      await rm(redisDir, { recursive: true, force: true });
      await forge[Symbol.asyncDispose]();
    },
  };
  try {
    for (const name of ["redis", ...groups.map(([first = ""]) => first)]) await cluster.restart(name);
    await forge.ready();
  } catch (error) {
    await cluster[Symbol.asyncDispose]();
    throw error;
  }
  return cluster;
}
