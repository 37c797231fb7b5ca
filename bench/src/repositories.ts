// Usage: node bench/src/repositories.ts FOLDER [OWNER/NAME...]. See docs/measurements.md.
// Takes each listed repository to its baseline with no model and no settings. One that FOLDER lacks is cloned there.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { oneLine } from "@floorforge/contracts";
import { CLI } from "@floorforge/testkit/process";
import { execa } from "execa";
import listed from "../repositories.json" with { type: "json" };

const [folder, ...names] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the clones, or is to hold them.");
const unknown = names.find((name) => !listed.some((one) => one.name === name));
if (unknown) throw new Error(`${unknown} is not in bench/repositories.json.`);

const env = { FORGE_HOME: join(resolve(folder), "home") };
type Outcome = { summary: string };

async function baselineOf(clone: string): Promise<Outcome> {
  const { stdout, stderr } = await execa(process.execPath, [CLI, "doctor", "--repo", clone, "--json"], {
    env,
    reject: false,
  });
  const result = stdout ? JSON.parse(stdout) : { error: stderr };
  if (result.error) throw new Error(result.error);
  return result;
}

console.log("| Repository | Commit | Ecosystem | Reached | Seconds | Result |\n|---|---|---|---|---|---|");
for (const { name, ecosystem, monorepo } of listed.filter((one) => names.length === 0 || names.includes(one.name))) {
  const clone = resolve(folder, name.replace("/", "+"));
  if (!existsSync(clone))
    await execa("git", ["clone", "--quiet", "--recurse-submodules", `https://github.com/${name}`, clone]);
  const { stdout: commit } = await execa("git", ["rev-parse", "--short", "HEAD"], { cwd: clone });
  const started = performance.now();
  const outcome = await baselineOf(clone).catch((error: Error): Outcome => ({ summary: error.message }));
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
