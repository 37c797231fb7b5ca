import { spawn } from "node:child_process";
import { once } from "node:events";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { startForge } from "@floorforge/testkit/forge";
import { reply, run, script, shellChecks } from "@floorforge/testkit/project";
import Docker from "dockerode";
import { type Backend, type Measure, median, ms, timed } from "../figures.ts";
import { build } from "../goals.ts";

const RUNS = 11;

async function openBare(backend: Backend) {
  if (backend === "bubblewrap") {
    const exec = () => once(spawn("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]), "close");
    return { exec, [Symbol.asyncDispose]: async () => {} };
  }
  const HostConfig = { NetworkMode: "none", AutoRemove: true };
  const container = await new Docker().createContainer({
    Image: "floorforge-sandbox",
    Cmd: ["sleep", "300"],
    HostConfig,
  });
  await container.start();
  const exec = async () =>
    finished((await (await container.exec({ Cmd: ["true"], AttachStdout: true })).start({})).resume());
  return { exec, [Symbol.asyncDispose]: () => container.remove({ force: true }) };
}

/** Timed as the model sees it: from its reply that calls `run` to the request that brings the result. */
export const agentRun: Measure = async function* (backends) {
  for (const backend of backends) {
    const ours: number[] = [];
    let repliedAt = 0;
    const model = script(["ink"], {
      ...shellChecks,
      async "david.build"({ turn }) {
        if (turn > 0 && turn <= RUNS) ours.push(performance.now() - repliedAt);
        if (turn >= RUNS) return undefined;
        await sleep(1000);
        repliedAt = performance.now();
        return reply(run("true"));
      },
    });
    await using forge = await startForge(model, { env: { FORGE_SANDBOX: backend } });
    await build(forge);
    await using bare = await openBare(backend);
    const theirs: number[] = [];
    while (theirs.length < RUNS) theirs.push(await sleep(1000).then(() => timed(bare.exec)));
    yield {
      name: `An agent's run of true over a bare exec, ${backend}`,
      value: median(ours) / median(theirs),
      atMost: backend === "docker" ? 4 : 8,
      from: `${ms(median(ours))} over ${ms(median(theirs))}`,
    };
  }
};
