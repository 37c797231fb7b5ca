import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { CLI, cleanEnvironment } from "@floorforge/testkit/process";
import { GOAL, script, shellChecks } from "@floorforge/testkit/project";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bearer, newToken } from "./support.ts";

let forge: Forge;
beforeAll(async () => {
  forge = await startForge(script(["ink"], shellChecks), { without: ["trials"] });
});
afterAll(() => forge?.[Symbol.asyncDispose]());

const start = async (headers, fields = {}) => (await forge.api("/v1/goals", { text: GOAL, ...fields }, headers)).json();

test("a token is made, logs another machine in, and is revoked; only its hash is stored", async () => {
  const token = (await forge.cli("token", "create", "ada", "--monthly-cap", "50")).stdout;
  expect(await forge.cli("token", "create", "ada")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already"),
  });

  const laptop = join(forge.dir, "laptop");
  const env = { ...cleanEnvironment(), FORGE_HOME: laptop };
  const elsewhere = (args, input) => spawnSync(process.execPath, [CLI, ...args], { env, input, encoding: "utf8" });
  expect(elsewhere(["login", forge.url], "wrong").status).toBe(2);
  expect(elsewhere(["login", `${forge.url}/login`], token).stderr).toContain("Leave out the path");
  expect(existsSync(join(laptop, "login.json"))).toBe(false);
  expect(elsewhere(["login", `${forge.url}/`], `\ufeff${token}\r\n`).stdout).toContain("as ada");
  const built = JSON.parse(elsewhere(["build", GOAL, "--detach", "--json"]).stdout);
  expect(built.owner).toBe("ada");
  await forge.settled(built);
  const out = join(forge.dir, "delivered");
  const [, key] = /floorforge trust (\S+)/.exec(elsewhere(["resume", built.id, "--out", out]).stdout);
  elsewhere(["trust", key]);
  expect(elsewhere(["verify", out]).status).toBe(0);
  expect((await forge.cli("token", "list")).stdout).toMatch(/^ada +write .*\$50\.00/m);

  const stored = readdirSync(forge.env.FORGE_HOME, { recursive: true })
    .filter((path) => path.endsWith(".aof"))
    .map((path) => readFileSync(join(forge.env.FORGE_HOME, path), "latin1"))
    .join("");
  expect(stored).toContain('"name":"ada"');
  expect(stored + (await forge.log())).not.toContain(token);

  expect((await forge.cli("token", "revoke", "ada")).code).toBe(0);
  expect((await forge.api("/v1/me", undefined, bearer(token))).status).toBe(401);
});

test("everyone sees a goal, and only its owner and the admin change it", async () => {
  const [bea, cal] = [await newToken(forge, { name: "bea" }), await newToken(forge, { name: "cal" })];
  const key = { "idempotency-key": "the same" };
  const goal = await start({ ...bea, ...key }, { budgetUsd: 0.001, owner: "cal" });
  expect(goal.owner).toBe("bea");
  expect((await start({ ...cal, ...key }, { budgetUsd: 0.001 })).id).not.toBe(goal.id);
  const status = async (rest, body, headers) => (await forge.api(`/v1/goals/${goal.id}${rest}`, body, headers)).status;
  expect(await status("", undefined, cal)).toBe(200);
  expect(await status("/resume", { budgetUsd: 99 }, cal)).toBe(403);
  expect(await status("/pause", {}, bea)).toBe(200);
  expect(await status("/cancel", {}, {})).toBe(200);
  const prune = async (headers) => {
    const env = { ...forge.env, FORGE_URL: forge.url, FORGE_TOKEN: headers.authorization.split(" ")[1] };
    const { stdout } = await execa(process.execPath, [CLI, "prune", "--older-than", "0", "--json"], {
      env,
      extendEnv: false,
    });
    return JSON.parse(stdout).removed;
  };
  expect([await prune(cal), await prune(bea)]).toEqual([[], [goal.id]]);
  expect((await forge.api("/v1/tokens", { name: "more" }, bea)).status).toBe(403);
});

test("a goal waits at its owner's cap whatever its budget, and goes on when the cap is raised", async () => {
  const tight = await newToken(forge, { name: "dee", monthlyCapUsd: 0.01 });
  const goal = await forge.settled(await start(tight, { budgetUsd: 1000 }));
  expect(goal).toMatchObject({ waitingFor: "budget", spentUsd: 0, reason: expect.stringContaining("monthly cap") });
  const { stdout: advice } = await forge.cli("status", goal.id);
  expect(advice).toContain(`floorforge resume ${goal.id}`);
  expect(advice).not.toContain("--budget");

  await forge.cli("token", "revoke", "dee");
  const roomy = await newToken(forge, { name: "dee", monthlyCapUsd: 100 });
  await forge.api(`/v1/goals/${goal.id}/resume`, {}, roomy);
  const { status, spentUsd } = await forge.settled(goal);
  expect([status, spentUsd > 0]).toEqual(["met", true]);
  expect((await (await forge.api("/v1/me", undefined, roomy)).json()).spentThisMonthUsd).toBe(spentUsd);
});
