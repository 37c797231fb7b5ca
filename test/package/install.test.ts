import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cleanEnvironment } from "@floorforge/testkit/process";
import { freePort } from "@floorforge/testkit/redis";
import { until } from "@floorforge/testkit/until";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";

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

/** Both are made from the last commit, so that neither touches this checkout. */
const SOURCES = {
  "a git URL": async () => `git+${pathToFileURL(ROOT)}`,
  async "a packed tarball"() {
    const clone = join(scratch, "clone");
    await execa("git", ["clone", "--quiet", ROOT, clone]);
    await execa("npm", ["pack", "--pack-destination", scratch], { cwd: clone });
    rmSync(clone, { recursive: true });
    return globSync(join(scratch, "floorforge-*.tgz"))[0];
  },
};

test.concurrent.for(Object.keys(SOURCES))(
  "installed from %s, it runs the demo",
  { timeout: 1_200_000 },
  async (source, { onTestFinished }) => {
    const cwd = mkdtempSync(join(scratch, "user-"));
    // The optional packages are native accelerators, which take a minute to compile.
    await execa(
      "npm",
      ["install", "--no-audit", "--omit=optional", "--prefer-offline", "--prefix", cwd, await SOURCES[source]()],
      {
        cwd,
      },
    );

    const port = await freePort();
    const env = {
      ...cleanEnvironment(),
      FORGE_HOME: join(cwd, "home"),
      FORGE_PORT: `${port}`,
      FORGE_TOKEN: "a-test-token",
    };
    const floorforge = execa({ cwd, env, extendEnv: false, stdin: "ignore" });
    const command = join(cwd, "node_modules/.bin/floorforge");
    mkdirSync(env.FORGE_HOME);
    const server = floorforge(command, ["serve"], { reject: false });
    onTestFinished(async () => void (server.kill() && (await server)));
    await until("the server", async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).ok, 60_000);

    const { status, floors } = JSON.parse((await floorforge(command, ["demo", "--json", "--out", "todo"])).stdout);
    expect(status).toBe("met");
    expect(floors.some(({ iterations }) => iterations > 1)).toBe(true);
    expect((await floorforge(command, ["verify", "todo"])).stdout).toContain("VALID");
    const page = await fetch(`http://127.0.0.1:${port}/`, { headers: { authorization: `Bearer ${env.FORGE_TOKEN}` } });
    expect(await page.text()).toContain("<script");
  },
);
