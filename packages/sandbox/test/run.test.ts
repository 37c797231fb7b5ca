import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { TransientFault } from "@floorforge/contracts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { onEachBackend } from "./backends.ts";
import { everything, file, loopbackServer, markedSleep, openFixture, textsOf } from "./support.ts";

const SOON = { timeout: 30_000 };

await onEachBackend((backend) => {
  let box: Awaited<ReturnType<typeof openFixture>>;
  beforeAll(async () => {
    box = await openFixture(backend, { A_HOST_SECRET: "hunter2" });
  });
  afterAll(() => box.close());

  test("lists its tools and limits", async () => {
    const facts = await box.sandbox.facts();
    expect(facts.tools.join()).toMatch(/node 2\d\..*python3 3\..*go 1\./);
    expect(facts.limits.map(({ name }) => name)).toEqual(["time", "memory", "processes", "disk", "output"]);
  });

  test("runs every step, each with its own status, output and report", async () => {
    const text = 'it\'s "$HOME" `id`\nünï\\';
    const { steps } = await box.run([
      'echo one; echo two >/dev/stderr; echo "<xml/>" >"$FORGE_REPORT"; echo kept >note; exit 3',
      { command: 'cat note "$FORGE_REPORT"\nprintf %s "$TEXT"', env: { TEXT: text } },
      "no-such-command 2>/dev/null",
      'rm "$FORGE_REPORT"; mkfifo "$FORGE_REPORT"; cat',
    ]);
    expect(steps).toMatchObject([
      { exitCode: 3, output: "one\ntwo\n", report: "<xml/>\n", limit: null },
      { exitCode: 0, output: `kept\n${text}`, report: null },
      { exitCode: 127 },
      { exitCode: 0, report: null },
    ]);
  });

  test("keeps the head and the tail of long output", async () => {
    const { output } = await box.step("seq 500000");
    expect(output).toMatch(/^1\n2\n.*bytes left out.*\n500000\n$/s);
    expect(output.length).toBeLessThan(300_000);
  });

  test("leaves nothing for the next step's processes or the next run's files", async () => {
    const { steps } = await box.run(["setsid sleep 500 & touch a ~/a /tmp/a", "cat /proc/[0-9]*/comm"]);
    expect(steps[1].output).not.toContain("sleep");
    expect(await box.step("ls -A . ~ | grep -x a; ls /tmp/a 2>/dev/null")).toMatchObject({ output: "" });
  });

  test("lets a step use signals as on any machine", async () => {
    const { steps } = await box.run([
      "python3 -c 'import os, time; os.kill(os.getpid(), 2); time.sleep(5)'",
      "trap '' TERM; kill 0; sleep 0.1; echo alive",
      "kill -9 -1; exit 5",
      "echo next",
    ]);
    expect(steps[0].output).toContain("KeyboardInterrupt");
    expect(steps[1]).toMatchObject({ exitCode: 0, output: "alive\n" });
    expect(steps[2].exitCode).not.toBe(0);
    expect(steps[3]).toMatchObject({ exitCode: 0, output: "next\n" });
  });

  test("is unprivileged, and sees nothing of the host or the supervisor", async () => {
    using server = await loopbackServer();
    const { steps } = await box.run([
      "id -u; grep -E 'CapEff|NoNewPrivs' /proc/self/status; env",
      "touch /usr/x || touch /etc/x || touch /x",
      `ls ${box.cacheDir} || ls ${import.meta.filename}`,
      `curl -sS http://127.0.0.1:${server.port}/`,
      "ls /proc/1/fd || cat /proc/1/environ",
      "find /proc/$$/fd -mindepth 1 ! -lname /dev/null -printf '%f '; true",
    ]);
    expect(steps[0].output).toMatch(/^1000\nCapEff:\s0+\nNoNewPrivs:\s1\n/);
    expect(steps[0].output).not.toMatch(/hunter2|DOCKER_HOST/);
    expect(steps.slice(1, 5).map(({ exitCode }) => exitCode !== 0)).toEqual([true, true, true, true]);
    expect(steps[5].output).toBe("1 2 ");
    expect(server.requests).toEqual([]);
  });

  test("hands back what changed, with modes and links, and only what was selected", async () => {
    const odd = "-dir [1]/new\nline ü\\n.txt";
    const files = [file("same", "1"), file("edit", "old"), file("gone", ""), file("tool", "x"), file(odd, "a")];
    let offered = [];
    const { changes } = await box.run(
      [
        "touch same; printf new >edit; rm gone; chmod +x tool; ln -s /etc/passwd link; ln edit hard; mkfifo pipe",
        "printf b >>./-dir*/*; head -c 50M /dev/zero >big; git init -q; chmod 0 ./-dir*",
      ],
      {
        files,
        select: async (changed) => {
          offered = changed;
          return ["../home", ...changed.filter(({ bytes }) => bytes < 1000).map(({ path }) => path)];
        },
      },
    );
    expect(offered).toContainEqual({ path: "big", bytes: 50 * 2 ** 20 });
    expect(changes.deleted).toEqual(["gone"]);
    expect(textsOf(changes.written)).toEqual({ edit: "new", hard: "new", tool: "x", link: "/etc/passwd", [odd]: "ab" });
    expect(changes.written).toContainEqual(file("tool", "x", "100755"));
    expect(changes.written).toContainEqual(file("link", "/etc/passwd", "120000"));
  });

  test.each([
    "echo cheat >test/a.js",
    "rm -r test",
    "rm test/a.js; mkdir -p test/a.js/in; chmod 0 test/a.js",
    "rm test/a.js; ln -s /dev/null test/a.js",
    "echo cheat >test/a.js; chmod 444 test/a.js; chmod 555 test .",
    "mv test /tmp/test; ln -s /tmp/test test",
    "cd ..; rm -r project",
  ])("restores a protected file after: %s", async (tamper) => {
    const { steps } = await box.run([tamper, "test ! -L test && cat test/a.js"], {
      files: { "test/a.js": "original" },
      protect: ["test/a.js"],
    });
    expect(steps).toMatchObject([{ exitCode: 0 }, { exitCode: 0, output: "original" }]);
  });

  test("lays the tree over the layer, which no run can change or hand back", async () => {
    const { layer } = await box.setup(
      "mkdir -p node_modules/a was-dir; echo dep >node_modules/a/i; echo 1 | tee both was-file was-dir/x made ~/home",
    );
    const files = { both: "tree\n", "was-dir": "file\n", "was-file/x": "dir\n" };
    const command =
      "cat both was-dir was-file/x node_modules/a/i ~/home && rm -r node_modules && echo 2 | tee made >~/home";
    for (const _ of [1, 2]) {
      const { steps, changes } = await box.run([command], { files, layer, select: everything });
      expect(steps[0]).toMatchObject({ exitCode: 0, output: "tree\nfile\ndir\ndep\n1\n" });
      expect(changes).toEqual({ written: [], deleted: [] });
    }
  });

  test("treats a vanished layer as the platform's fault", async () => {
    await expect(box.run(["true"], { layer: "0".repeat(32) })).rejects.toBeInstanceOf(TransientFault);
  });

  test("kills an aborted run", async () => {
    const sleep = markedSleep();
    const controller = new AbortController();
    const running = box.run([sleep.command], { signal: controller.signal });
    await expect.poll(sleep.isRunning, SOON).toBe(true);
    controller.abort(new Error("cancelled"));
    await expect(running).rejects.toThrow("cancelled");
    await expect.poll(sleep.isRunning, SOON).toBe(false);
  });

  test("dies with a killed runner, and spares a live one that shares its cache", async () => {
    const [doomed, live] = [markedSleep(), markedSleep()];
    const script = fileURLToPath(import.meta.resolve("./doomed-runner.ts"));
    const runner = spawn(process.execPath, [script, backend, box.cacheDir, doomed.command], { stdio: "ignore" });
    const controller = new AbortController();
    const living = box.setup(live.command, { signal: controller.signal }).catch(() => "aborted");
    const drafts = () => {
      const layers = join(box.cacheDir, "layers");
      return existsSync(layers) ? readdirSync(layers).filter((name) => /\.[\da-f-]{36}$/.test(name)) : [];
    };
    try {
      await expect.poll(() => doomed.isRunning() && live.isRunning(), SOON).toBe(true);
    } finally {
      runner.kill("SIGKILL");
    }
    await expect.poll(doomed.isRunning, SOON).toBe(false);
    expect(drafts()).toHaveLength(2);
    const afterRestart = async () => {
      await (await openFixture(backend, {}, box.cacheDir)).close();
      return drafts().length;
    };
    await expect.poll(afterRestart, { ...SOON, interval: 1000 }).toBe(1);
    expect(live.isRunning()).toBe(true);
    controller.abort();
    expect(await living).toBe("aborted");
  });
});
