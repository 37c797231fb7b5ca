import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { endProcess } from "@floorforge/local-server";
import { CLI, cleanEnvironment } from "@floorforge/testkit/process";
import { freePort } from "@floorforge/testkit/redis";
import { scratchFolder } from "@floorforge/testkit/scratch";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const SANDBOX = { FORGE_SANDBOX: process.platform === "linux" ? "bubblewrap" : "docker" };

export const spawnCli = (cwd: string, env: Record<string, string>, args: string[], entry = CLI) =>
  execa(process.execPath, [entry, ...args], { cwd, env, extendEnv: false, reject: false, stdin: "ignore" });

export function serverOf(home: string) {
  const file = join(home, "server.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** An empty home with no server. One that a command starts there is stopped when the test ends. */
export async function newHome() {
  const dir = scratchFolder();
  const home = join(dir, "home");
  const env = { ...cleanEnvironment(), ...SANDBOX, FORGE_HOME: home, FORGE_PORT: `${await freePort()}` };
  onTestFinished(async () => {
    if (serverOf(home)) await endProcess(serverOf(home), "SIGTERM");
  });
  const withEnv =
    (extra: Record<string, string>) =>
    (...args: string[]) =>
      spawnCli(dir, { ...env, ...extra }, args);
  return { dir, home, env, withEnv, cli: withEnv({}) };
}
