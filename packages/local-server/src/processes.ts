import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";

/** Ids are reused, so a remembered process is known by its id together with a part of its command line. */
export const KnownProcess = z.object({ pid: z.int().positive(), mark: z.string().min(1) });
export type KnownProcess = z.infer<typeof KnownProcess>;

export function isRunning({ pid, mark }: KnownProcess): boolean {
  try {
    const commandLine =
      process.platform === "linux"
        ? readFileSync(`/proc/${pid}/cmdline`, "utf8")
        : execFileSync("ps", ["-ww", "-o", "args=", "-p", `${pid}`], { encoding: "utf8" });
    return commandLine.includes(mark);
  } catch {
    return false;
  }
}

/** Signals the process and waits for its end, killing it if that takes too long. */
export async function endProcess(known: KnownProcess, signal: NodeJS.Signals, patienceMs = 15_000): Promise<void> {
  for (const next of [signal, "SIGKILL"]) {
    if (!isRunning(known)) return;
    try {
      process.kill(known.pid, next);
    } catch (error) {
      if (isRunning(known)) throw error;
    }
    for (const deadline = Date.now() + patienceMs; isRunning(known) && Date.now() < deadline; ) await sleep(20);
  }
  if (isRunning(known)) throw new Error(`Process ${known.pid} does not end.`);
}
