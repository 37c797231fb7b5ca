import type { Goal } from "@floorforge/contracts";
import type { Forge } from "@floorforge/testkit/forge";
import { execa } from "execa";
import { sum } from "./figures.ts";

/** Follows the event stream, since polling would take processor time from what is being measured. */
export async function met(forge: Forge, posted: Pick<Goal, "id">): Promise<Goal> {
  const { body } = await forge.api(`/v1/goals/${posted.id}/events`);
  let recent = "";
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    recent = recent.slice(-40) + chunk;
    if (/"type":"goal\.(met|blocked|failed|waiting)"/.test(recent)) break;
  }
  const goal = await forge.goal(posted);
  if (goal.status !== "met") throw new Error(`A goal is ${goal.status}: ${goal.reason}`);
  return goal;
}

export const build = async (forge: Forge, fields?: Record<string, unknown>): Promise<Goal> =>
  met(forge, await forge.post(fields));

export const buildMany = (forge: Forge, count: number): Promise<Goal[]> =>
  Promise.all(Array.from({ length: count }, () => build(forge)));

/** The resident memory of the servers and all that they started: Redis, git and bubblewrap. */
async function residentMb(servers: Forge["servers"]): Promise<number> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true });
  const rows = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set(servers.map(({ pid }) => pid));
  for (const member of family) for (const [pid = 0, parent] of rows) if (parent === member) family.add(pid);
  return sum(rows.map(([pid = 0, , kb = 0]) => (family.has(pid) ? kb : 0))) / 1024;
}

/** Does the work, and gives the most memory that was seen meanwhile. */
export async function peakMb(servers: Forge["servers"], work: () => Promise<unknown>): Promise<number> {
  const samples = [residentMb(servers)];
  const timer = setInterval(() => samples.push(residentMb(servers)), 1000);
  await work().finally(() => clearInterval(timer));
  return Math.max(...(await Promise.all([...samples, residentMb(servers)])));
}
