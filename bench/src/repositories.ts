// Usage: node bench/src/repositories.ts FOLDER [--alba] [OWNER/NAME...]. See docs/measurements.md.
// Takes each listed repository to its baseline with no settings. One that FOLDER lacks is cloned there.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type GoalEvent, oneLine } from "@floorforge/contracts";
import { CLI } from "@floorforge/testkit/process";
import { execa } from "execa";
import listed from "../repositories.json" with { type: "json" };

const REQUEST = "Add one more unit test of an existing public function, beside the others. Change nothing else.";
const POLL_MS = 15_000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { alba: { type: "boolean" } } });
const [folder, ...names] = positionals;
if (!folder) throw new Error("Name the folder that holds the clones, or is to hold them.");
const unknown = names.find((name) => !listed.some((one) => one.name === name));
if (unknown) throw new Error(`${unknown} is not in bench/repositories.json.`);

const env = { FORGE_HOME: join(resolve(folder), "home") };
async function floorforge<Result>(...words: string[]): Promise<Result> {
  const { stdout, stderr } = await execa(process.execPath, [CLI, ...words, "--json"], { env, reject: false });
  const result = stdout ? JSON.parse(stdout) : { error: stderr };
  if (result.error) throw new Error(result.error);
  return result;
}

type Outcome = { summary: string };
type Baseline = Outcome & { works: boolean };

/** A real feature, stopped once it has its baseline. */
async function withAlba(clone: string): Promise<Outcome> {
  const { id } = await floorforge<{ id: string }>("feature", REQUEST, "--repo", clone, "--yes", "--detach");
  for (; ; await sleep(POLL_MS)) {
    const { status, reason } = await floorforge<{ status: string; reason?: string }>("status", id);
    const { events } = await floorforge<{ events: GoalEvent[] }>("logs", id);
    const last = events.findLast(({ type, task }) => type === "stage.finished" && task === "sandbox.baseline");
    const baseline = last?.data?.result as Baseline | undefined;
    if (!baseline?.works && !["failed", "waiting", "cancelled"].includes(status)) continue;
    await floorforge("cancel", id).catch(() => {});
    return baseline?.works ? baseline : { summary: reason ?? status };
  }
}

console.log("| Repository | Commit | Ecosystem | Reached | Seconds | Result |\n|---|---|---|---|---|---|");
for (const { name, ecosystem, monorepo } of listed.filter((one) => names.length === 0 || names.includes(one.name))) {
  const clone = resolve(folder, name.replace("/", "+"));
  if (!existsSync(clone))
    await execa("git", ["clone", "--quiet", "--recurse-submodules", `https://github.com/${name}`, clone]);
  const { stdout: commit } = await execa("git", ["rev-parse", "--short", "HEAD"], { cwd: clone });
  const started = performance.now();
  const outcome = await (values.alba ? withAlba(clone) : floorforge<Outcome>("doctor", "--repo", clone)).catch(
    (error: Error): Outcome => ({ summary: error.message }),
  );
  writeFileSync(`${clone}.json`, JSON.stringify(outcome, null, 2));
  // A baseline in which no test is known to pass guards nothing.
  const reached = /^Of the repository's own tests, [1-9]/.test(outcome.summary);
  const cells = [
    name,
    commit,
    ecosystem + (monorepo ? ", monorepo" : ""),
    reached ? "yes" : "no",
    Math.round((performance.now() - started) / 1000),
  ];
  console.log(`| ${[...cells, oneLine(outcome.summary, 200).replaceAll("|", "\\|")].join(" | ")} |`);
}
