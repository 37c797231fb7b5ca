import { spawn } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@floorforge/contracts";
import { runningServer, type ServerRecord, serverLog } from "./server-record.ts";

const PATIENCE_MS = 120_000;
/** The exit status of `serve` when the user must put something right. */
const WRONG_SETTINGS = 2;

/** Starts `floorforge serve` apart from this terminal, and waits until it serves. */
export async function launchServer(home: string, entry: string): Promise<ServerRecord> {
  const logFile = serverLog(home);
  if (existsSync(logFile)) renameSync(logFile, `${logFile}.1`);
  const log = openSync(logFile, "a", 0o600);
  const server = spawn(process.execPath, [entry, "serve", "--managed"], {
    cwd: home,
    env: { ...process.env, FORGE_HOME: home },
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  server.unref();

  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const record = runningServer(home);
    if (record && record.pid === server.pid) return record;
    if (server.exitCode === null && server.signalCode === null) continue;
    const cause = readFileSync(logFile, "utf8").match(/^error: (.*)$/m)?.[1];
    if (cause && server.exitCode === WRONG_SETTINGS) throw new InputError(cause);
    throw new Error(`The local server did not start${cause ? `: ${cause}` : ""} (see ${logFile})`);
  }
  server.kill();
  throw new Error(`The local server did not start within ${PATIENCE_MS / 1000} s (see ${logFile})`);
}
