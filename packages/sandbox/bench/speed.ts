import { spawn } from "node:child_process";
import { once } from "node:events";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../src/docker/engine.ts";
import { DEFAULT_IMAGE } from "../src/docker/images.ts";
import { cleanEnv, everything, openFixture } from "../test/support.ts";

const ROUNDS = 9;
const MANIFEST = { "package.json": JSON.stringify({ dependencies: { express: "5", lodash: "4" } }) };
const files = { ...MANIFEST, ...Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`src/${n}.js`, `${n}`])) };

async function time(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of each, taking turns a second apart. */
async function medians(works: Record<string, () => Promise<unknown>>): Promise<Record<string, number>> {
  const samples = Object.keys(works).map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of Object.values(works).entries()) {
      await sleep(1000);
      samples[index].push(await time(work));
    }
  }
  return Object.fromEntries(
    Object.keys(works).map((name, at) => [name, samples[at].sort((a, b) => a - b)[ROUNDS >> 1]]),
  );
}

async function bareExec(backend: string) {
  if (backend === "bubblewrap") {
    const run = () => once(spawn("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]), "close");
    return { run, [Symbol.asyncDispose]: async () => {} };
  }
  const docker = await connect(cleanEnv);
  const HostConfig = { NetworkMode: "none", AutoRemove: true };
  const container = await docker.createContainer({ Image: DEFAULT_IMAGE, Cmd: ["sleep", "300"], HostConfig });
  await container.start();
  const run = async () => {
    const exec = await container.exec({ Cmd: ["true"], AttachStdout: true });
    await finished((await exec.start({})).resume());
  };
  return { run, [Symbol.asyncDispose]: () => container.remove({ force: true }) };
}

for (const backend of process.argv.length > 2 ? process.argv.slice(2) : ["bubblewrap", "docker"]) {
  await using box = await openFixture(backend);
  await box.sandbox.facts();
  await using bare = await bareExec(backend);
  const setup = () => box.setup("npm install", { key: "bench", files: MANIFEST });
  const first = await time(setup);
  const cached = await time(setup);
  const { layer } = await setup();
  const runs = await medians({
    "bare exec": bare.run,
    run: () => box.run(["true"], { files, select: everything }),
    "run with dependencies": () => box.run(["true"], { files, layer, select: everything }),
  });
  for (const [name, ms] of Object.entries({ ...runs, "first setup": first, "cached setup": cached })) {
    console.log(`${backend.padEnd(12)}${name.padEnd(24)}${ms.toFixed(1).padStart(8)} ms`);
  }
}
