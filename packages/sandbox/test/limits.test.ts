import { afterAll, beforeAll, expect, test } from "vitest";
import { onEachBackend } from "./backends.ts";
import { everything, openFixture } from "./support.ts";

const SMALL = {
  FORGE_SANDBOX_TIMEOUT_S: "30",
  FORGE_SANDBOX_MEMORY_MB: "128",
  FORGE_SANDBOX_PIDS: "48",
  FORGE_SANDBOX_DISK_MB: "32",
  FORGE_SANDBOX_OUTPUT_MB: "2",
};

await onEachBackend((backend) => {
  let box: Awaited<ReturnType<typeof openFixture>>;
  beforeAll(async () => {
    box = await openFixture(backend, SMALL);
  });
  afterAll(() => box.close());

  test.each([
    ["time", "0.3 s", { command: "trap '' TERM; setsid sleep 99 & while :; do :; done", timeoutMs: 300 }],
    ["processes", "48", "while :; do sleep 99 & done"],
    ["processes", "48", "sh -c 'while :; do sleep 99 & done'"],
    ["processes", "48", "f() { f | f & sleep 99; }; f"],
    [
      "memory",
      "128 MB",
      "node -e 'const all = []; for (let i = 0; i < 100; i++) all.push(Buffer.alloc(1e7, 1)); for (;;);'",
    ],
    [
      "memory",
      "128 MB",
      `for i in 1 2 3 4; do python3 -c 'import time; a = b"x" * 50_000_000; time.sleep(99)' & done; wait`,
    ],
    ["disk", "32 MB", "cat /dev/zero >fill"],
    ["disk", "32 MB", "while :; do cat /dev/zero >>/tmp/fill; sleep 0.1; done 2>/dev/null"],
    ["disk", "32 MB", "cat /dev/zero >~/fill; rm ~/fill; exit 1"],
    ["output", "2 MB", "yes"],
  ])("names the %s limit (%s) for %j, and goes on", async (name, value, step) => {
    const { steps } = await box.run([step, "rm -f fill ~/fill /tmp/fill; echo next"]);
    expect(steps[0].limit).toEqual({ name, message: expect.stringContaining(`${name} limit of ${value}`) });
    expect(steps[0].exitCode).not.toBe(0);
    expect(steps[1]).toMatchObject({ exitCode: 0, output: "next\n", limit: null });
  });

  test("ends a fork loop cleanly, whichever moment it is caught at", async () => {
    const loops = Array(25).fill("f() { f | f & sleep 99; }; f");
    const runs = await Promise.all([1, 2, 3].map(() => box.run(loops)));
    expect(runs.flatMap(({ steps }) => steps.map(({ limit }) => limit?.name))).toEqual(Array(75).fill("processes"));
  });

  test("survives every writable folder being full at once", async () => {
    const { steps } = await box.run(["cat /dev/zero | tee /dev/shm/a /tmp/a a >/dev/null", "rm /tmp/a a; echo next"]);
    expect(steps).toMatchObject([{ limit: { name: "disk" } }, { output: "next\n" }]);
  });

  test("counts each sandbox's processes apart", async () => {
    const steps = await Promise.all([1, 2, 3].map(() => box.step("for i in $(seq 40); do sleep 1 & done; wait")));
    expect(steps).toMatchObject(Array(3).fill({ exitCode: 0, limit: null }));
  });

  test("names the disk limit for a tree that does not fit", async () => {
    const step = await box.step("true", { files: { big: Buffer.alloc(40 * 2 ** 20) } });
    expect(step).toMatchObject({ exitCode: 126, limit: { name: "disk" } });
  });

  test("keeps no layer that is larger than it looks", async () => {
    expect(await box.setup("truncate -s 100G sparse")).toMatchObject({
      layer: null,
      step: { limit: { name: "disk" } },
    });
  });

  test("hands back nothing for a file that came and went", async () => {
    const { changes } = await box.run(["head -c 20M /dev/zero >big; rm big"], { select: everything });
    expect(changes).toEqual({ written: [], deleted: [] });
  });
});
