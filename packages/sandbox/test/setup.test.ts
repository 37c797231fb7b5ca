import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, LastingFault } from "@floorforge/contracts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LayerStore } from "../src/layers/store.ts";
import { onEachBackend } from "./backends.ts";
import { loopbackServer, openFixture, textsOf } from "./support.ts";

await onEachBackend((backend) => {
  let box: Awaited<ReturnType<typeof openFixture>>;
  beforeAll(async () => {
    box = await openFixture(backend);
  });
  afterAll(() => box.close());

  test("runs once for a key, across runners and restarts", async () => {
    await using other = await openFixture(backend, {}, box.cacheDir);
    const request = { key: "once", files: { "old.lock": "1" }, lockFileNames: ["old.lock", "new.lock"] };
    const command = "mkdir node_modules; date +%N | tee new.lock node_modules/new.lock other";
    const results = await Promise.all([box, box, other].map(({ setup }) => setup(command, request)));
    expect(results.map(({ cached }) => cached).sort()).toEqual([false, true, true]);
    await using restarted = await openFixture(backend, {}, box.cacheDir);
    const again = await restarted.setup(command, request);
    expect(again).toMatchObject({ cached: true, layer: results[0].layer, hosts: [] });
    expect(textsOf(again.lockFiles)).toEqual({ "new.lock": results[0].step.output });
  });

  test("does not cache a failure", async () => {
    for (const _ of [1, 2]) {
      expect(await box.setup("exit 4", { key: "bad" })).toMatchObject({
        layer: null,
        cached: false,
        step: { exitCode: 4 },
      });
    }
  });

  test("refuses loopback by address and by name, even if a user allows it, and logs each host", async () => {
    using server = await loopbackServer();
    const { step, hosts } = await box.setup(
      `curl -s http://127.0.0.1:${server.port}/; curl -sp http://localhost:${server.port}/; ` +
        `curl -s --noproxy '*' http://127.0.0.1:${server.port}/`,
      { rulings: { "127.0.0.1": true, localhost: true } },
    );
    expect(step.output).toContain("may not reach 127.0.0.1: its address is not public");
    expect(hosts).toEqual([
      { host: "127.0.0.1", allowed: false },
      { host: "localhost", allowed: false },
    ]);
    expect(server.requests).toEqual([]);
  });

  test("admits only the hosts in FORGE_EGRESS_ALLOW", async () => {
    using mirror = await loopbackServer(Buffer.alloc(5_000_000));
    using other = await loopbackServer();
    await using listed = await openFixture(backend, { FORGE_EGRESS_ALLOW: `LocalHost:${mirror.port}` });
    const { step } = await listed.setup(
      `for tunnel in '' -p; do curl -s $tunnel http://localhost:${mirror.port}/ | wc -c; done; curl -s http://localhost:${other.port}/`,
    );
    expect(step.output).toMatch(/^5000000\n5000000\n.*not in FORGE_EGRESS_ALLOW/);
    expect(other.requests).toEqual([]);
  });

  test("carries the host's registries over and admits them, without credentials", async () => {
    using mirror = await loopbackServer();
    const home = join(box.cacheDir, "home");
    const url = `http://localhost:${mirror.port}/`;
    mkdirSync(home);
    writeFileSync(
      join(home, ".npmrc"),
      `\uFEFFregistry=${url}\r\n@our:registry=${url}our/\r\n//localhost/:_authToken=hunter2\r\n`,
    );
    const secret = url.replace("//", "//me:hunter2@");
    const others = {
      ".cargo/config.toml": `[source.crates-io]\nreplace-with = "ours"\n[registries.ours]\nindex = "sparse+${url}crates/"\ntoken = "hunter2"`,
      ".m2/settings.xml": `\uFEFF<settings><servers><server><password>hunter2</password></server></servers><mirrors><mirror><mirrorOf>*</mirrorOf><url>${secret}jars</url></mirror></mirrors></settings>`,
      ".yarnrc.yml": `npmRegistryServer: "${url}yarn"\r\nnpmAuthToken: hunter2\r\n`,
    };
    for (const [path, text] of Object.entries(others)) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    }
    await using configured = await openFixture(backend, {
      HOME: home,
      PIP_INDEX_URL: secret,
    });
    const { step } = await configured.setup(
      `npm config get @our:registry; curl -s "$npm_config_registry"; env; cd; cat /tmp/.npmrc ${Object.keys(others).join(" ")}`,
    );
    expect(step.output).toContain(`${url}our/\nserved`);
    expect(step.output).toContain(`PIP_INDEX_URL=${url}`);
    for (const path of ["crates/", "jars", "yarn"]) expect(step.output).toContain(url + path);
    expect(step.output).not.toContain("hunter2");
  });

  test("gives secrets to setup alone, and keeps them out of its output and cache", async () => {
    const secret = "token-for-setup-only";
    const result = await box.setup(
      'echo "$TOKEN" | tee a.lock ~/.npmrc; printenv TOKEN | wc -L; yes "$TOKEN" | head -c 1M >many',
      {
        secrets: { TOKEN: secret },
        lockFileNames: ["a.lock"],
      },
    );
    const masked = `${"*".repeat(secret.length)}\n`;
    expect(result.step.output).toBe(`${masked}${secret.length}\n`);
    expect(textsOf(result.lockFiles)).toEqual({ "a.lock": masked });
    expect(spawnSync("grep", ["-r", secret, box.cacheDir]).status).toBe(1);
    expect(await box.step('cat ~/.npmrc; printf %s "$TOKEN"', { layer: result.layer })).toMatchObject({
      output: masked,
    });
  });

  test("bounds the cache, oldest first, and follows no link out of it", async () => {
    await using own = await openFixture(backend);
    const outside = join(own.cacheDir, "outside");
    mkdirSync(outside);
    writeFileSync(join(outside, "file"), "host data");
    const fill = `head -c 400K /dev/zero >fill; ln -s ${outside} out; mkdir -p locked/in; chmod 0 locked`;
    const layers = [];
    for (const daysOld of [3, 2, 1]) {
      const { layer } = await own.setup(fill);
      layers.push(layer);
      if (daysOld === 3) expect(await own.step("cat out/file", { layer })).toMatchObject({ exitCode: 1 });
      const when = new Date(Date.now() - daysOld * 86_400_000);
      utimesSync(join(own.cacheDir, "layers", layer), when, when);
    }
    await new LayerStore(own.cacheDir, 1).trim();
    const kept = readdirSync(join(own.cacheDir, "layers"));
    expect(kept).toContain(layers[2]);
    expect(kept).not.toContain(layers[0]);
    expect(existsSync(join(outside, "file"))).toBe(true);
  });

  test("refuses a package name that is not one", async () => {
    await expect(box.setup("true", { packages: ["jq; id"] })).rejects.toBeInstanceOf(InputError);
  });

  if (backend === "bubblewrap") {
    test("names the system packages that the host lacks", async () => {
      const missing = box.setup("true", { packages: ["tar", "not-a-real-package"] });
      await expect(missing).rejects.toThrow(/(install|name) not-a-real-package/);
      await expect(box.run(["true"], { image: "debian" })).rejects.toBeInstanceOf(LastingFault);
    });
  } else {
    test("installs system packages into an image of their own", async () => {
      expect(await box.step("hello", { packages: ["hello"] })).toMatchObject({ output: "Hello, world!\n" });
      expect(await box.step("hello")).toMatchObject({ exitCode: 127 });
      await expect(box.run(["true"], { packages: ["hello", "helo"] })).rejects.toThrow("by the name helo.");
    });

    test("takes an image without Node, and says what an unfit one lacks", async () => {
      const derive = (name, change) => {
        const image = `floorforge-test/${name}`;
        const input = `FROM floorforge-sandbox:latest\nRUN ${change}`;
        execFileSync("docker", ["build", "-q", "--network", "none", "-t", image, "-"], { input, stdio: "pipe" });
        return image;
      };
      using server = await loopbackServer();
      const image = derive("no-node", "rm $(command -v node) && ln -sf bash /bin/sh");
      await using plain = await openFixture(backend, { FORGE_SANDBOX_IMAGE: image, FORGE_EGRESS_ALLOW: "localhost" });
      const { layer } = await plain.setup(`curl -s http://localhost:${server.port}/ >got`);
      const inherited = "find /proc/$$/fd -mindepth 1 -printf '%f '; true";
      expect(await plain.step(inherited)).toMatchObject({ output: "0 1 2 " });
      const { steps } = await plain.run(["cat got; exit 3", { command: "sleep 9", timeoutMs: 100 }], { layer });
      expect(steps).toMatchObject([{ output: "served", exitCode: 3 }, { limit: { name: "time" } }]);
      const unfit = box.step("true", { image: derive("no-find", "rm $(command -v find)") });
      await expect(unfit).rejects.toThrow(/cannot be a sandbox.*GNU find/);
    });
  }
});
