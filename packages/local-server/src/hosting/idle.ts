import { subscribe } from "node:diagnostics_channel";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Environment, readSettings } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { z } from "zod";
import { isThisServer } from "../server-record.ts";

const LOOK_MS = 1000;
const error = "must be a number of seconds above 0";
const Variables = z.object({ FORGE_IDLE_SECONDS: z.coerce.number({ error }).positive({ error }).default(1800) });

export const idleLimitMs = (env: Environment): number => readSettings(Variables, env).FORGE_IDLE_SECONDS * 1000;

async function hasRunningGoal({ store: { goals } }: Runtime): Promise<boolean> {
  const active = await Promise.all((await goals.active()).map((id) => goals.find(id)));
  // A goal that waits for a time goes on only if the server is still there.
  return active.some((goal) => goal?.status === "running") || goals.anySleeping();
}

/** Resolves when no goal has run and no request has been open for so long, or when the server's home has gone. */
export async function untilIdle(runtime: Runtime, limitMs: number): Promise<void> {
  let openRequests = 0;
  let lastUse = Date.now();
  subscribe("http.server.request.start", (message) => {
    openRequests += 1;
    (message as { response: ServerResponse }).response.once("close", () => {
      openRequests -= 1;
      lastUse = Date.now();
    });
  });
  while (isThisServer(runtime.settings.home)) {
    const working = await Promise.race([hasRunningGoal(runtime).catch(() => true), sleep(LOOK_MS, true)]);
    if (working || openRequests > 0) lastUse = Date.now();
    if (Date.now() - lastUse > limitMs) return;
    await sleep(LOOK_MS);
  }
}
