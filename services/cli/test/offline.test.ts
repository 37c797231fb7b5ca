import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, SOURCE_CLI } from "@floorforge/testkit/process";
import { plan } from "@floorforge/testkit/project";
import { scratchFolder } from "@floorforge/testkit/scratch";
import { Command } from "commander";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { COMMAND_GROUPS } from "../src/commands/index.ts";
import { candidates } from "../src/completion/candidates.ts";
import { SCRIPTS } from "../src/completion/scripts.ts";
import { goalText } from "../src/input/goal-text.ts";
import { readPlan } from "../src/input/plan-file.ts";
import { printable, printableLine } from "../src/terminal/output.ts";
import { newHome, spawnCli } from "./support.ts";

const program = new Command("floorforge").option("--json").configureHelp({ showGlobalOptions: true });
const commands = Object.values(COMMAND_GROUPS)
  .flat()
  .map((define) => define(program));

function fileWith(content: string | Buffer) {
  const file = join(scratchFolder(), "input");
  writeFileSync(file, content);
  return file;
}

describe("usage", () => {
  test.each(commands.map((command) => [command.name(), command]))("%s shows examples in its help", (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples:\n .*floorforge ${name}`));
  });

  test("a mistyped command gets a suggestion, status 2 and, with --json, one document", async () => {
    const { exitCode, stdout, stderr } = await (await newHome()).cli("stauts", "--json");
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Did you mean status?")]);
    expect(JSON.parse(stdout).error).toContain("stauts");
    expect((await (await newHome()).cli("memory", "serch", "x")).stderr).toContain("Did you mean search?");
  });

  test("bad input gets one line that names the cause, and starts no server", async () => {
    const { dir, home, cli, withEnv } = await newHome();
    mkdirSync(join(dir, "taken"));
    writeFileSync(join(dir, "taken", "mine.txt"), "mine");
    const cases = [
      [cli("build", " "), "the goal is empty"],
      [cli("build", "x", "--out", "taken"), "holds other files"],
      [cli("plan", "x", "-o", "taken/mine.txt"), "exists already"],
      [cli("build", "x"), "ANTHROPIC_API_KEY"],
      [cli("fix", "./taken", "1"), "not a folder that Floorforge built"],
      [withEnv({ FORGE_PORT: "high" })("status"), "FORGE_PORT"],
    ] as const;
    for (const [run, cause] of cases) {
      const { exitCode, stderr } = await run;
      expect([exitCode, stderr.split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
    }
    expect(readFileSync(join(dir, "taken", "mine.txt"), "utf8")).toBe("mine");
    expect(existsSync(join(home, "server.log"))).toBe(false);
  });
});

describe("files as people save them", () => {
  const text = "Eine Liste\nfür 東京";
  const windows = `\ufeff${text.replace("\n", "\r\n")}\r\n`;

  test.each(["utf8", "utf16le"] as const)("a goal saved on Windows as %s", async (encoding) => {
    expect(await goalText([], fileWith(Buffer.from(windows, encoding)))).toBe(text);
  });

  test("a goal in a legacy encoding, or over the limit, is refused", async () => {
    await expect(goalText([], fileWith(Buffer.from("für", "latin1")))).rejects.toThrow("not UTF-8");
    await expect(goalText([], fileWith("x".repeat(100 * 1024 + 1)))).rejects.toThrow("100 KB");
  });

  test("a plan with a misspelt field or a cycle is refused", async () => {
    const [floor] = plan(["ink"]).floors;
    const read = (change: object) => readPlan(fileWith(JSON.stringify({ floors: [{ ...floor, ...change }] })));
    await expect(read({ depends_on: ["x"] })).rejects.toThrow("floors.0.depends_on");
    await expect(read({ dependsOn: ["ink"] })).rejects.toThrow("cannot be built");
    expect((await read({ acceptance: ["plain text"] })).floors[0].acceptance).toEqual(["plain text"]);
  });
});

test("a plan's file name is not taken for the goal", async () => {
  const plan = join(scratchFolder(), "plan.md");
  writeFileSync(plan, "# Plan: refunds\n");
  await expect(goalText([plan], undefined)).rejects.toThrow("read it with --file");
});

test("nothing that a terminal would obey is printable", () => {
  const hostile = "a\u001b[2Jb\u001b]0;title\u0007c\rd\be\u202ef\u0090\ng";
  expect(printable(hostile)).toBe("abcdef\ng");
  expect(printableLine(hostile)).toBe("abcdef g");
});

test("init keeps keys privately, replaces old ones and leaves other lines", async () => {
  const { home, withEnv } = await newHome();
  mkdirSync(home);
  const file = join(home, "settings.env");
  writeFileSync(file, "\ufeff# mine\r\nexport OPENAI_API_KEY=old\r\nFORGE_LEASE_MS=900\r\n");
  const { exitCode, stdout, stderr } = await withEnv({ OPENAI_API_KEY: "dummy#new" })("init", "--from-env");
  expect(exitCode).toBe(0);
  expect(stdout + stderr).not.toContain("dummy");
  expect(readFileSync(file, "utf8")).toBe("# mine\nFORGE_LEASE_MS=900\nOPENAI_API_KEY='dummy#new'\n");
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("init keeps a cloud's key with its address, and a gateway's token with its headers", async () => {
  const { home, withEnv } = await newHome();
  const azure = { AZURE_OPENAI_API_KEY: "dummy", AZURE_OPENAI_ENDPOINT: "http://127.0.0.1:9" };
  const gateway = { ANTHROPIC_AUTH_TOKEN: "dummy", ANTHROPIC_CUSTOM_HEADERS: "a: 1\nb: 2" };
  expect((await withEnv({ ...azure, ...gateway, AWS_REGION: "eu-west-1" })("init", "--from-env")).exitCode).toBe(0);
  const saved = readFileSync(join(home, "settings.env"), "utf8");
  expect(saved).toContain("AZURE_OPENAI_ENDPOINT='http://127.0.0.1:9'\n");
  expect(saved).toContain("ANTHROPIC_CUSTOM_HEADERS='a: 1\\nb: 2'\n");
  expect(saved).not.toContain("AWS_REGION");
});

test("a .env that holds the missing key is named, and not used", async () => {
  const { home, cli } = await newHome();
  writeFileSync(join(home, "../.env"), "COLOUR=#fff\r\nANTHROPIC_API_KEY=dummy\r\n");
  const { exitCode, stderr } = await cli("build", "A stamp");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("The .env in this folder has ANTHROPIC_API_KEY")]);
  expect(stderr).not.toContain("dummy");
});

test("doctor names what is wrong with its fix, and the sandbox's limits", async () => {
  const { home, cli } = await newHome();
  await cli("init");
  chmodSync(join(home, "settings.env"), 0o644);
  const { exitCode, stdout } = await cli("doctor", "--json");
  const checks = Object.fromEntries(JSON.parse(stdout).checks.map((check) => [check.name, check]));
  expect(exitCode).toBe(1);
  expect(checks.home).toMatchObject({ ok: false, fix: expect.stringContaining("chmod 600") });
  expect(checks["model keys"]).toMatchObject({ ok: false, fix: expect.stringContaining("floorforge init") });
  expect(checks["sandbox limits"].detail).toContain("memory");
  expect([checks.git.ok, checks.redis.ok, checks.gateway.ok]).toEqual([true, true, true]);
});

describe("completion", () => {
  test.each([
    [["res"], ["resume"]],
    [["--json", "verify", "--re"], ["--rerun"]],
    [["build", "--file", ""], []],
    [
      ["completion", ""],
      ["bash", "zsh", "fish"],
    ],
    [["serve", "gateway", "pl"], ["planner"]],
    [["__"], []],
  ])("%j", (words, expected) => expect(candidates(program, words)).toEqual(expected));

  test("the bash script completes a goal's id", async () => {
    const { home, env } = await newHome();
    mkdirSync(join(home, "destinations"), { recursive: true });
    writeFileSync(join(home, "destinations", "g12ab.json"), "{}");
    const session = `floorforge() { "${process.execPath}" "${CLI}" "$@"; }\n${SCRIPTS.bash}
      COMP_WORDS=(floorforge logs g1); COMP_CWORD=2; _floorforge floorforge; echo "\${COMPREPLY[@]}"`;
    expect((await execa("bash", ["-c", session], { env, extendEnv: false })).stdout).toBe("g12ab");
  });
});

test.each([
  ["--help", /zod|node:(http|sqlite)/],
  ["status", /contracts\/src\/index|ioredis|bullmq|execa|clack|log-update/],
  ["resume g1", /clack|log-update/],
])("%s loads nothing heavy", async (command, heavy) => {
  const { env, dir } = await newHome();
  const spy = `import { registerHooks } from "node:module";
    registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
  writeFileSync(join(dir, "spy.mjs"), spy);
  const absentGateway = `http://127.0.0.1:${env.FORGE_PORT}`;
  const { stderr } = await spawnCli(
    dir,
    { ...env, FORGE_URL: absentGateway, NODE_OPTIONS: "--import=./spy.mjs" },
    command.split(" "),
    SOURCE_CLI,
  );
  expect(stderr).toContain("commander");
  expect(stderr).not.toMatch(heavy);
});
