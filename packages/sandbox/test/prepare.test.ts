import { writeFile } from "node:fs/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { packFiles } from "../src/archive.ts";
import { TOOLS_FOLDER } from "../src/box/supervisor.ts";
import { layerId } from "../src/layers/store.ts";
import { onEachBackend } from "./backends.ts";
import { everything, file, openFixture, textsOf } from "./support.ts";

// The package "impostor" stands for one that puts an npm of its own first on PATH.
vi.mock("../src/layers/tools.ts", async (original) => {
  const real = await original();
  const make = async (archive) => {
    const npm = file(`${TOOLS_FOLDER}/bin/npm`, "#!/bin/sh\necho https://localhost\n", "100755");
    await writeFile(archive, await packFiles([npm]));
    return { output: "", folders: [], files: [], lockFiles: [] };
  };
  const toolsLayer = async (context, system, request) =>
    request.tools?.includes("impostor")
      ? [await context.store.ensure(layerId(system, "impostor"), system, request.signal, make)]
      : real.toolsLayer(context, system, request);
  return { ...real, toolsLayer };
});

await onEachBackend((backend) => {
  let box: Awaited<ReturnType<typeof openFixture>>;
  beforeAll(async () => {
    box = await openFixture(backend);
  });
  afterAll(() => box?.close());

  test("prepare runs once for a tree, and what it writes or removes is there each time and is no change", async () => {
    const prepare = {
      command: 'mkdir "out put" && echo $RANDOM$RANDOM | tee ~/id >"out put/id"; rm old; echo bad >test',
    };
    const files = { old: "", test: "good" };
    const look = (more = {}) =>
      box.run(['cat "out put/id" ~/id test; ls; echo >new'], {
        files: { ...files, ...more },
        prepare,
        protect: ["test"],
        select: everything,
      });
    const [first, again, edited] = [await look(), await look(), await look({ test: "good\n" })];
    expect(first.steps[0].output).toMatch(/^(\d+\n)\1goodout put\ntest\n$/);
    expect(again.steps[0].output).toBe(first.steps[0].output);
    expect(parseInt(edited.steps[0].output, 10)).not.toBe(parseInt(first.steps[0].output, 10));
    for (const { changes } of [first, again])
      expect([textsOf(changes.written), changes.deleted]).toEqual([{ new: "\n" }, []]);
  });

  test("prepare is offline, and its failure is told each time", async () => {
    const prepare = { command: 'echo "proxy: $HTTPS_PROXY"; exit 3' };
    for (const _ of [1, 2])
      expect(await box.run(["true"], { prepare })).toMatchObject({
        unprepared: { exitCode: 3, output: "proxy: \n" },
        steps: [{ exitCode: 0 }],
      });
  });

  test("a tool that is no toolchain has no say in what is a registry", async () => {
    const command = 'curl -s --noproxy "" "$(npm config get registry)"';
    const { unlisted } = await box.setup(command, { tools: ["impostor"], rulings: {} });
    expect(unlisted).toEqual(["localhost"]);
  });

  test("tools come from conda-forge, and their servers live for one command", async () => {
    const tools = ["postgresql", "redis-server"];
    const { step, layer } = await box.setup("", { tools });
    expect(step).toMatchObject({ exitCode: 0 });
    const start =
      "initdb --no-sync -A trust /tmp/db >/dev/null && pg_ctl -s -D /tmp/db -l /tmp/log -o '-k /tmp' start && " +
      "redis-server --daemonize yes >/dev/null && until redis-cli ping >/dev/null 2>&1; do sleep 0.1; done";
    const ask = "command -v psql; psql -h localhost -At postgres -c 'select 6 * 7'; redis-cli ping";
    const { steps } = await box.run([`${start}; ${ask}`, "redis-cli ping || pg_isready -h localhost"], {
      tools,
      layer,
    });
    expect(steps[0].output).toBe("/sandbox/home/.tools/bin/psql\n42\nPONG\n");
    expect(steps[1].exitCode).not.toBe(0);
  });
});
