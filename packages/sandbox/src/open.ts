import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import { type Environment, InputError } from "@floorforge/contracts";
import { type Backend, Unavailable } from "./backend.ts";
import { Pool } from "./box/pool.ts";
import { openBubblewrap } from "./bubblewrap/backend.ts";
import { gatherFacts } from "./facts.ts";
import { LayerStore } from "./layers/store.ts";
import { run } from "./run.ts";
import { type Settings, sandboxSettings } from "./settings.ts";
import { setup } from "./setup.ts";
import { TreeCache } from "./trees.ts";
import type { BackendName, Sandbox, SandboxFacts } from "./types.ts";

const RECLAIM_EVERY_MS = 60_000;

/** The first back end that the settings allow and that works, with the reasons why earlier ones did not. */
export async function chooseBackend(env: Environment, settings: Settings, cacheDir: string) {
  await mkdir(cacheDir, { recursive: true, mode: 0o700 });
  const automatic: BackendName[] = settings.image ? ["docker"] : ["bubblewrap", "docker"];
  const refusals: { name: BackendName; reason: Unavailable }[] = [];
  for (const name of settings.backend === "auto" ? automatic : [settings.backend]) {
    try {
      const backend =
        name === "bubblewrap"
          ? await openBubblewrap(env, settings, resolve(cacheDir))
          : await (await import("./docker/backend.ts")).openDocker(env, settings);
      return { backend, refusals };
    } catch (reason) {
      if (!(reason instanceof Unavailable)) throw reason;
      refusals.push({ name, reason });
    }
  }
  return { backend: null, refusals };
}

export async function openSandbox(env: Environment, { cacheDir }: { cacheDir: string }): Promise<Sandbox> {
  const settings = sandboxSettings(env);
  const { backend, refusals } = await chooseBackend(env, settings, cacheDir);
  if (backend) return assemble(env, settings, backend, cacheDir);
  const ways = refusals.map(({ reason }) => `${reason.message}: ${reason.fix}`);
  throw new InputError(`Generated code needs a sandbox, and there is none. ${ways.join(". Or, ")}`);
}

export function assemble(env: Environment, settings: Settings, backend: Backend, cacheDir: string): Sandbox {
  const pool = new Pool(backend.spares);
  const store = new LayerStore(resolve(cacheDir), settings.cacheMb);
  const context = { env, settings, backend, pool, store };
  const trees = new TreeCache();
  // What cannot be removed now is tried again next time.
  const reclaim = () => Promise.allSettled([store.trim(), backend.reclaim?.()]);
  let reclaiming = reclaim();
  const timer = setInterval(() => {
    reclaiming = reclaim();
  }, RECLAIM_EVERY_MS).unref();
  let facts: Promise<SandboxFacts> | undefined;
  return {
    facts() {
      facts ??= gatherFacts(context, new AbortController().signal).catch((error) => {
        facts = undefined;
        throw error;
      });
      return facts;
    },
    async prepare(request) {
      await backend.system(request);
    },
    setup: (request) => setup(context, request),
    run: (request) => run(context, trees, request),
    async close() {
      clearInterval(timer);
      await Promise.all([pool.close(), reclaiming]);
    },
  };
}
