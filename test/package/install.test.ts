import { hash } from "node:crypto";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { cleanEnvironment } from "@floorforge/testkit/process";
import { freePort } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { execa, type ResultPromise } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

test("the package depends on just what its parts do", () => {
  const parts = globSync("{packages,services}/*/package.json", { cwd: ROOT, exclude: ["packages/testkit/*"] });
  const catalog = readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8");
  const outside = parts
    .flatMap((path) => Object.entries(readJson(path).dependencies ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .map(([name, range]) => [name, range === "catalog:" ? new RegExp(` ${name}: (.*)`).exec(catalog)[1] : range]);
  expect(readJson("package.json").dependencies).toEqual(Object.fromEntries(outside));
});

/** The package's own files, each with a digest of its content. */
const contentsOf = (folder) =>
  Object.fromEntries(
    globSync("**", { cwd: folder, exclude: ["node_modules"], withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), hash("sha256", readFileSync(path))]),
  );

// Both packages are made from a clone of the last commit, so that neither touches this checkout.
const clone = join(scratch, "clone");

async function installFromGit(cwd) {
  const options = ["--no-audit", "--prefer-offline", "--prefix", cwd];
  // With no compiler npm skips the optional native accelerators, which it would build in its clone and then throw away.
  const env = { CC: "false", CXX: "false" };
  await execa("npm", ["install", ...options, `git+${pathToFileURL(clone)}`], { cwd, env });
  return join(cwd, "node_modules/floorforge");
}

async function packAndUnpack() {
  await execa("npm", ["pack", "--pack-destination", scratch], { cwd: clone });
  await execa("tar", ["-xzf", ...globSync("floorforge-*.tgz", { cwd: scratch })], { cwd: scratch });
  return join(scratch, "package");
}

describe("installed from a git URL", { timeout: 1_200_000 }, () => {
  const cwd = mkdtempSync(join(scratch, "user-"));
  let installed: string;
  beforeAll(async () => {
    await execa("git", ["clone", "--quiet", ROOT, clone]);
    installed = await installFromGit(cwd);
  }, 1_200_000);

  // So what the demo shows holds for both.
  test("it has the same files as a packed tarball", async () => {
    const packed = contentsOf(await packAndUnpack());
    expect(packed).toHaveProperty([readJson("package.json").bin.floorforge]);
    expect(contentsOf(installed)).toEqual(packed);
  });

  describe("its server", () => {
    let floorforge: (...args: string[]) => ResultPromise;
    let server: ResultPromise | undefined;
    let get: (path: string) => Promise<Response>;

    beforeAll(async () => {
      const env = {
        ...cleanEnvironment(),
        FORGE_HOME: join(cwd, "home"),
        FORGE_PORT: `${await freePort()}`,
        FORGE_TOKEN: "a-test-token",
      };
      const options = { cwd, env, extendEnv: false, stdin: "ignore", reject: false };
      const headers = { authorization: `Bearer ${env.FORGE_TOKEN}` };
      floorforge = (...args) => execa(join(cwd, "node_modules/.bin/floorforge"), args, options);
      get = (path) => fetch(`http://127.0.0.1:${env.FORGE_PORT}${path}`, { headers });
      mkdirSync(env.FORGE_HOME);
      server = floorforge("serve");
      await until("the server", async () => (await get("/readyz")).ok, 60_000);
    });
    afterAll(async () => void (server?.kill() && (await server)));

    test("runs the demo", async () => {
      const demo = await floorforge("demo", "--json", "--out", "todo");
      expect(demo.exitCode, demo.stderr).toBe(0);
      expect(JSON.parse(demo.stdout).status).toBe("met");
      expect(readFileSync(join(cwd, "todo/.forge/report.md"), "utf8")).toMatch(
        /survives a restart.*examined and passed/,
      );
      expect(await floorforge("verify", "todo")).toMatchObject({
        exitCode: 0,
        stdout: expect.stringMatching(/^VALID/),
      });
    });

    test("runs the demo of prove, which catches a wrong change with no model", async () => {
      const { exitCode, stdout } = await floorforge("demo", "--prove", "--out", "a tab");
      expect(exitCode).toBe(1);
      expect(stdout).toMatch(/BLOCKED.*failed: No two shares differ by more than one cent/s);
      expect(stdout).toMatch(/Mutants: the checks caught|The time allowance ran out/);
      await execa("git", ["switch", "--quiet", /^Branch: ([^,]+)/m.exec(stdout)[1]], { cwd: join(cwd, "a tab") });
      const verdict = await floorforge("verify", "a tab", "--json");
      expect(JSON.parse(verdict.stdout)).toMatchObject({ valid: true, proven: false });
    });

    test("serves the dashboard", async () => {
      expect(await (await get("/")).text()).toContain("<script");
    });
  });
});
