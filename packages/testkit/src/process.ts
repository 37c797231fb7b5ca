import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { onExit } from "signal-exit";
import { until } from "./until.ts";

export const SOURCE_CLI = fileURLToPath(new URL("../../../services/cli/src/main.ts", import.meta.url));

export const CLI = process.env.FORGE_TEST_CLI ?? SOURCE_CLI;

const INHERITED = [
  "PATH",
  "HOME",
  "LANG",
  "SSL_CERT_FILE",
  "NODE_EXTRA_CA_CERTS",
  "DOCKER_HOST",
  "NODE_COMPILE_CACHE",
  "NODE_OPTIONS",
];

export function cleanEnvironment(): Record<string, string> {
  const entries = [
    ...INHERITED.map((name) => [name, process.env[name]]),
    ["FORGE_SANDBOX_TOOLCHAINS", process.env.FORGE_TEST_TOOLCHAINS],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export type Server = {
  pid: number;
  /** Null while it runs, and when a signal ended it. */
  exitCode(): number | null;
  /** Signals its whole process group; false once none of that is left. */
  signal(name: NodeJS.Signals | 0): boolean;
  /** Signals it, and waits until all of it has ended. */
  stop(name?: NodeJS.Signals): Promise<void>;
};

const running = new Set<Server>();
// Also on a signal, which is how a cancelled run ends its workers.
onExit(() => {
  for (const server of running) server.signal("SIGKILL");
});

export function startServer(services: string[], env: Record<string, string>, cwd: string, logPath: string): Server {
  const log = openSync(logPath, "a");
  const child = spawn(process.execPath, [CLI, "serve", ...services], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  const { pid } = child;
  if (pid === undefined) throw new Error("floorforge serve could not be started");
  const server: Server = {
    pid,
    exitCode: () => child.exitCode,
    signal(name) {
      try {
        return running.has(server) && process.kill(-pid, name);
      } catch {
        return false;
      }
    },
    async stop(name = "SIGTERM") {
      server.signal("SIGCONT");
      server.signal(name);
      await until("serve to end", () => !server.signal(0), 15_000).catch(() => server.signal("SIGKILL"));
      running.delete(server);
    },
  };
  running.add(server);
  return server;
}
