// Builds goals on separate processes while they, and Redis, are killed and frozen. See docs/measurements.md.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { startCluster } from "../cluster.ts";
import { done, run, script, shellChecks, source, sourcePath, turns, write } from "../project.ts";
import { audit, marked } from "./audit.ts";
import { dice } from "./dice.ts";
import { Havoc } from "./havoc.ts";
import { FATES, User } from "./user.ts";

const BROKEN_PROMISES = [
  ...["lost", "landedTwice", "iterationsLost", "callsRepeatedAfterJournalling"],
  ...["budgetsPassed", "billsAboveTheLedger", "fixesThatLeftATrace", "keysLeftBehind", "notReady"],
];

const { values } = parseArgs({
  options: {
    goals: { type: "string", default: "30" },
    blows: { type: "string", default: "100" },
    "kill-percent": { type: "string", default: "60" },
    "pause-ms": { type: "string", default: "1500" },
    seed: { type: "string", default: "1" },
  },
});
const [goalCount, blowCount] = [Number(values.goals), Number(values.blows)];

const model = script(["ink", "north", "south"], {
  ...shellChecks,
  "david.build": (call) => {
    const id = call.floor ?? "";
    return turns(call, [write(sourcePath(id), source(id))], [run(`sh test/${id}.sh`)], [done()]);
  },
});
// Every reply is billed its whole output limit, so a lost call costs far more than its estimate.
await using cluster = await startCluster(marked(model), undefined, { latencyMs: 1500, outputTokens: Infinity });
// Its commands must use the cluster's gateway, and never start a server of their own.
cluster.env.FORGE_URL = cluster.url;

async function live(number: number) {
  const user = new User(cluster, dice(`${values.seed} user ${number}`));
  return { user, goal: await user.live(`chaos-${number}`, FATES[number % FATES.length] ?? "kept") };
}

const startedAt = Date.now();
const havoc = new Havoc(cluster, dice(values.seed), Number(values["kill-percent"]));
const lives: ReturnType<typeof live>[] = [];
while (havoc.blows.length < blowCount) {
  // Goals arrive throughout, so that the last blows meet work in progress too.
  while (lives.length < ((havoc.blows.length + 1) * goalCount) / blowCount) lives.push(live(lives.length));
  await sleep(Number(values["pause-ms"]));
  await havoc.strike();
}
await havoc.end();
const secondsOfBlows = Math.round((Date.now() - startedAt) / 1000);
const supervisor = setInterval(() => havoc.revive(), 1000).unref();
const ended = await Promise.all(lives);

const totals: Record<string, number> = { goals: goalCount, secondsOfBlows };
totals.seconds = Math.round((Date.now() - startedAt) / 1000);
await cluster.ready().catch((error: unknown) => {
  totals.notReady = 1;
  console.error(error);
});
clearInterval(supervisor);
await havoc.end();
totals.exits = havoc.exits;
for (const line of new Set((await cluster.log()).match(/^(error|\w*Error):.*/gm))) console.error(line);
async function auditRemoved(id: string) {
  const { stdout } = await execa("redis-cli", ["-u", cluster.redisUrl, "keys", `forge:goal:${id}*`]);
  // A command's reply expires by itself.
  return { removed: 1, keysLeftBehind: stdout.split("\n").filter((key) => key && !key.includes(":reply:")).length };
}
for (const { user, goal } of ended) {
  if (goal && goal.status !== "met") console.error(`${goal.id} is ${goal.status}: ${goal.reason}`);
  const counts = { ...user.tally, ...(await (goal ? audit(cluster, goal) : auditRemoved(user.id))) };
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}
totals.lost = goalCount - (totals.met ?? 0) - (totals.removed ?? 0);
totals.kills = havoc.blows.filter(({ kind }) => kind === "kill").length;
totals.freezes = blowCount - totals.kills;
totals.blowsToRedis = havoc.blows.filter(({ target }) => target === "redis").length;
console.log(JSON.stringify(totals, null, 2));
process.exitCode = BROKEN_PROMISES.some((name) => totals[name]) ? 1 : 0;
