import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import {
  builds,
  check,
  everyBuilder,
  plan,
  reply,
  script,
  shellChecks,
  source,
  sourcePath,
  submit,
  turns,
  write,
  wrongSource,
} from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newHome, SANDBOX, spawnCli } from "./support.ts";

const ESCAPES = "\u001b]0;owned\u0007\u001b[2J\u009b1m";
const model = { hangs: false, smudges: false, complained: false };
let forge: Forge;

beforeAll(async () => {
  const { floors, ...recipe } = plan(["ink", "north"]);
  const loud = {
    ...recipe,
    howToRun: `node .${ESCAPES}`,
    floors: floors.map((floor) => ({ ...floor, title: floor.title + ESCAPES })),
  };
  const overrides = {
    "elira.plan": () => (model.hangs ? { hang: true } : reply(submit(loud))),
    "vex.checks": (call) => {
      if (!model.complained) return shellChecks["vex.checks"](call);
      const checks = [{ ...check("ink"), command: "sh test/dry.sh", tests: [] }];
      return turns(call, [write("test/dry.sh", `grep -q dry ${sourcePath("ink")}\n`), submit({ checks })]);
    },
    ...everyBuilder((call) => {
      if (model.smudges) return builds(call, write(sourcePath("ink"), wrongSource("ink", call.stage)));
      return model.complained ? builds(call, write(sourcePath("ink"), `// dry\n${source("ink")}`)) : undefined;
    }),
  };
  forge = await startForge(script(["ink"], overrides), { env: SANDBOX, without: ["trials"] });
});
afterAll(() => forge[Symbol.asyncDispose]());

const at = (...path: string[]) => join(forge.dir, ...path);
const json = async (...args: string[]) => {
  const { code, stdout } = await forge.cli(...args, "--json");
  return { code, ...JSON.parse(stdout) };
};
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const expectNoControls = ({ stdout, stderr }) => expect(stdout + stderr).not.toMatch(/[\u0007\u001b\u009b]/);

describe("a plan that is saved, edited, built and fixed", () => {
  test("plan -o builds nothing, and build --plan builds exactly the edited file", async () => {
    const planned = await forge.cli("plan", "Stamps für die Post", "-o", "plan.json");
    expect([planned.code, planned.stdout]).toEqual([0, expect.stringContaining("2. north")]);
    expectNoControls(planned);
    expect(forge.model.of("david.build")).toEqual([]);

    const saved = JSON.parse(readFileSync(at("plan.json"), "utf8"));
    writeFileSync(at("plan.json"), JSON.stringify({ ...saved, goal: "Only ink", floors: saved.floors.slice(0, 1) }));
    const built = await forge.cli("build", "--plan", "plan.json", "--out", "ink", "--record", "ink.json");
    expect(built.code).toBe(0);
    expect(built.stdout).toMatch(/1 {2}ink {2}LIVE {2}iteration 1 .*\$.*\nCost by agent: .*Folder: .*To run it:/s);
    expect(built.stderr).toContain("[ink]");
    expectNoControls(built);
    expect(forge.model.of("elira.plan")).toHaveLength(1);
    expect(existsSync(at("ink", sourcePath("north")))).toBe(false);
  });

  test("a goal is found by slug, by the start of its id or by its folder", async () => {
    const goal = await json("status", "ONLY-ink");
    expect(goal).toMatchObject({ code: 0, status: "met" });
    expect(await json("status", "ink")).toMatchObject({ code: 0, id: goal.id });
    const { events } = await json("logs", goal.id.slice(0, 8), "--floor", "1");
    expect(new Set(events.map(({ floor }) => floor))).toEqual(new Set(["ink"]));
    expect(await json("status", "g")).toEqual({ code: 2, error: expect.stringContaining("fits 2 goals") });
    expect(await json("logs", "nothing")).toEqual({ code: 2, error: expect.stringContaining("no goal") });
    expectNoControls(await forge.cli("status", goal.id, "--json"));
  });

  test("verify passes the folder, and names each changed, added and missing file", async () => {
    expect(await json("verify", "ink", "--rerun")).toMatchObject({ code: 0, valid: true, rerun: true });
    cpSync(at("ink"), at("tampered"), { recursive: true });
    appendFileSync(at("tampered", sourcePath("ink")), "\n");
    writeFileSync(at("tampered", "extra.txt"), "");
    rmSync(at("tampered", "test", "ink.sh"));
    const problems = ["changed: lib/ink.mjs", "added: extra.txt", "missing: test/ink.sh"];
    expect(await json("verify", "tampered", "--rerun")).toMatchObject({ code: 1, problems, rerun: false });
  });

  test("a reader that leaves changes neither the exit status nor the delivery", async () => {
    const unread = async (...args: string[]) => {
      const running = spawnCli(forge.dir, { ...forge.env, FORGE_URL: forge.url }, args);
      for (const stream of [running.stdout, running.stderr]) stream.destroy();
      return (await running).exitCode;
    };
    expect(await unread("verify", "tampered")).toBe(1);
    expect(await unread("build", "Unread", "--budget", "0.0001")).toBe(3);
    expect(await unread("status", "unread")).toBe(3);
    expect(await unread("logs", "unread", "--follow")).toBe(0);
    await forge.cli("cancel", "unread");
    expect(await unread("resume", "unread")).toBe(1);
    expect(await unread("build", "Piped", "--plan", "plan.json", "--out", "piped")).toBe(0);
    expect(readFileSync(at("piped", sourcePath("ink")), "utf8")).toBe(source("ink"));
  });

  test("an --out that leads nowhere is wrong usage, and costs nothing", async () => {
    const calls = forge.model.calls.length;
    symlinkSync(at("nowhere"), at("dangling"));
    expect(await json("build", "Lost", "--out", "dangling")).toMatchObject({ code: 2 });
    expect(forge.model.calls).toHaveLength(calls);
  });

  test("another installation accepts the receipt only once it trusts the key", async () => {
    const { cli } = await newHome();
    expect(await cli("verify", at("ink"))).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("Unknown signer"),
    });
    writeFileSync(at("key.pem"), (await forge.cli("trust", "--export")).stdout);
    await cli("trust", at("key.pem"));
    expect((await cli("verify", at("ink"))).exitCode).toBe(0);
  });

  test("a replay calls no model, and says what it is", async () => {
    const calls = forge.model.calls.length;
    const { code, stdout } = await forge.cli("build", "Again", "--plan", "plan.json", "--replay", "ink.json");
    expect([code, stdout]).toEqual([0, expect.stringContaining("Only the model's replies are replayed")]);
    expect(readFileSync(at("workspaces", "again", sourcePath("ink")), "utf8")).toBe(source("ink"));
    expect(forge.model.calls).toHaveLength(calls);
  });

  test("fix takes a folder and a floor's number, and keeps the user's edits", async () => {
    writeFileSync(at("ink", "notes.txt"), "mine");
    model.complained = true;
    const { code, stdout, stderr } = await forge.cli("fix", "ink", "1", "The ink is wet");
    model.complained = false;
    expect(stderr).toMatch(
      /^Your uncommitted edits are taken in: notes\.txt\n.*Your own edits is LIVE.*is being fixed/s,
    );
    expect(stderr).not.toContain("goal has started");
    expect([code, stdout]).toEqual([0, expect.stringContaining("your own edits are kept")]);
    expect(readFileSync(at("ink", sourcePath("ink")), "utf8")).toContain("// dry");
    expect(readFileSync(at("ink", "notes.txt"), "utf8")).toBe("mine");
  });
});

test("a goal waits for budget, then for approval; blocked, it is unproven until it is fixed", async () => {
  const { id, ...poor } = await json("build", "Waits", "--budget", "0.01", "--review-plan", "--out", "waits");
  expect(poor).toMatchObject({ code: 3, waitingFor: "budget" });
  expect((await forge.cli("status")).stdout).toContain(`floorforge resume ${id} --budget`);
  const destination = join(forge.env.FORGE_HOME, "destinations", `${id}.json`);
  const whole = readFileSync(destination, "utf8");
  writeFileSync(destination, whole.slice(0, 20));
  const damaged = expect.stringContaining(`${destination} cannot be read`);
  expect(await forge.cli("status")).toMatchObject({ code: 0, stdout: expect.stringContaining(id), stderr: damaged });
  expect(await forge.cli("status", id)).toMatchObject({ code: 3, stderr: damaged });
  expect(await forge.cli("resume", id, "--out", "elsewhere")).toMatchObject({ code: 2, stderr: damaged });
  writeFileSync(destination, whole.slice(20), { flag: "a" });
  expect(await json("resume", id, "--budget", "20")).toMatchObject({ code: 3, waitingFor: "approval" });
  expect(await json("answer", id, "--feedback", "More ink")).toMatchObject({ code: 3, waitingFor: "approval" });
  expect(JSON.stringify(forge.model.of("elira.plan").at(-1))).toContain("More ink");
  const again = () => forge.cli("answer", id, "--feedback", "More ink");
  expect(await again()).toMatchObject({ code: 2, stderr: expect.stringContaining("is for round 1") });
  await forge.cli("status", id);
  expect(await again()).toMatchObject({ code: 3, stdout: expect.stringContaining("--round 3") });

  model.smudges = true;
  const blocked = await forge.cli("answer", id, "--approve");
  model.smudges = false;
  expect([blocked.code, blocked.stdout]).toEqual([1, expect.stringMatching(/ink +BLOCKED.*north +SKIPPED/s)]);
  expect(await json("verify", "waits")).toMatchObject({ valid: true, receipt: { unproven: ["ink", "north"] } });
  expect(await json("fix", id, "ink")).toMatchObject({ code: 0, status: "met" });
  expect(await json("verify", "waits")).toMatchObject({ valid: true, receipt: { unproven: [] } });
});

test("Ctrl-C pauses; prune spares the goal until it is cancelled", async () => {
  model.hangs = true;
  const asked = forge.model.of("elira.plan").length;
  const running = spawnCli(forge.dir, { ...forge.env, FORGE_URL: forge.url }, ["build", "Slow"]);
  await until("Elira to be asked", () => forge.model.of("elira.plan").length > asked);
  running.kill("SIGINT");
  const { exitCode, stdout } = await running;
  const [, id] = stdout.match(/floorforge resume (\w+)/);
  expect([exitCode, (await forge.goal({ id })).waitingFor]).toEqual([3, "resume"]);
  expect(await json("resume", id, "--detach")).toMatchObject({ code: 0, status: "running" });
  expect(await json("pause", id)).toMatchObject({ code: 0, waitingFor: "resume" });

  expect((await json("prune")).removed).toEqual([]);
  await forge.cli("prune", "--older-than", "0");
  expect((await json("status")).goals.map((goal) => goal.id)).toEqual([id]);
  expect(await json("cancel", id)).toMatchObject({ code: 0, status: "cancelled" });
  expect((await json("prune", id, "--dry-run")).removed).toEqual([id]);
  expect((await forge.goal({ id })).status).toBe("cancelled");
});
