import { posix } from "node:path";
import { packFiles, parentsOf, sameFile } from "./archive.ts";
import { type Box, TooLarge } from "./box/box.ts";
import { listFiles, NotWritten, putArchive, readFiles } from "./box/files.ts";
import { abortable } from "./box/pool.ts";
import { notRun, runStep } from "./box/step.ts";
import type { Context } from "./context.ts";
import { defaultRegistries } from "./egress/default-registries.ts";
import { learntRegistries } from "./egress/learnt-registries.ts";
import { goOnline } from "./egress/online.ts";
import { RELAY_SCRIPT } from "./egress/relay.ts";
import { captureLayer } from "./layers/capture.ts";
import { compileDependencies, goCache, usesGo } from "./layers/go-cache.ts";
import { SecretMask } from "./layers/secrets.ts";
import { type LayerContents, layerId } from "./layers/store.ts";
import { isToolchain, NoTools, toolsLayer } from "./layers/tools.ts";
import { limitReached } from "./limits.ts";
import type { SetupRequest, SetupResult, StepResult } from "./types.ts";

const DEPENDENCY_FOLDERS = new Set(["node_modules", ".venv", "site-packages", "vendor"]);

export async function setup(context: Context, request: SetupRequest): Promise<SetupResult> {
  const { backend, pool, store, settings } = context;
  const { signal, rulings } = request;
  const system = await abortable(backend.system(request), signal);
  const limits = { ...settings.limits, timeoutS: settings.limits.setupTimeoutS };
  const mask = new SecretMask(request.secrets);
  const inputPaths = request.inputs.map(({ path }) => path);
  const hosts = new Map<string, boolean>();
  const unlisted = new Set<string>();
  // What a setup made without a host must not be served to a goal that might allow it.
  const refused = rulings ? Object.keys(rulings).filter((host) => !rulings[host]) : ["*"];
  let step: StepResult | undefined;

  const install = async (box: Box, archive: string, defaults: string[]): Promise<LayerContents | null> => {
    await putArchive(box, await packFiles(request.inputs));
    const online = await goOnline(box, context, { defaults, rulings }, (host, outcome) => {
      const shown = mask.whole(host).toString();
      hosts.set(shown, outcome === "allowed" && (hosts.get(shown) ?? true));
      // A name with a secret in it is never put to the user.
      if (outcome === "open" && shown === host) unlisted.add(host);
    });
    const env = { ...online, ...request.secrets };
    const ran = await runStep(box, { command: request.command, env }, limits);
    step = { ...ran, output: mask.whole(ran.output).toString(), report: null };
    if (step.exitCode !== 0 || (rulings && unlisted.size > 0)) return null;
    const contents = await survey(box, request, mask);
    if (usesGo(inputPaths)) await runStep(box, { command: compileDependencies(inputPaths), env }, limits);
    await captureLayer(box, archive, limits, mask);
    return { ...contents, output: step.output };
  };

  const layer = await store
    .ensure(
      layerId(system, `setup ${request.key} ${refused.sort()} ${request.tools ?? ""}`),
      system,
      signal,
      async (archive) => {
        const shared = usesGo(inputPaths) ? await goCache(context, system, signal) : [];
        const tools = await toolsLayer(context, system, request);
        // A model or a repository picks the tools, so only the toolchains among them are asked what a registry is.
        const named = request.tools ?? [];
        const toolchains = await toolsLayer(context, system, { tools: named.filter(isToolchain), signal });
        const learnt = await learntRegistries(context, { system, tools: toolchains, paths: inputPaths }, signal);
        const ask = (box: Box) => defaultRegistries(box, settings);
        const apart = named.every(isToolchain) ? null : await pool.use({ system, layers: toolchains }, signal, ask);
        const layers = [...tools, ...shared];
        return pool.use({ system, layers, relay: RELAY_SCRIPT }, signal, async (box) =>
          install(box, archive, [...learnt, ...(apart ?? (await ask(box)))]),
        );
      },
    )
    .catch((error) => {
      if (error instanceof TooLarge) step = notRun(step?.output ?? "", limitReached("disk", limits));
      else if (error instanceof NotWritten) step = notRun(error.message);
      else if (error instanceof NoTools) step = error.step;
      else throw error;
      return null;
    });
  if (layer && !request.tools?.length) pool.prepare({ system, layers: [layer] });
  return {
    step: step ?? { exitCode: 0, output: layer?.output ?? "", report: null, limit: null, durationMs: 0 },
    layer: layer?.id ?? null,
    lockFiles: (layer?.lockFiles ?? []).map(({ base64, ...file }) => ({
      ...file,
      content: Buffer.from(base64, "base64"),
    })),
    hosts: [...hosts].map(([host, allowed]) => ({ host, allowed })),
    unlisted: [...unlisted],
    cached: step === undefined,
  };
}

/** Sorts what setup left into dependency folders and other files, and reads the lock files that it wrote. */
async function survey(box: Box, request: SetupRequest, mask: SecretMask): Promise<Omit<LayerContents, "output">> {
  const listing = await listFiles(box);
  const holdsDependencies = (folder: string) =>
    DEPENDENCY_FOLDERS.has(posix.basename(folder)) || listing.has(`${folder}/pyvenv.cfg`);
  const folders = new Set<string>();
  const files: string[] = [];
  for (const path of listing.keys()) {
    const folder = parentsOf(path).find(holdsDependencies);
    if (folder) folders.add(folder);
    else files.push(path);
  }
  const inputs = new Map(request.inputs.map((file) => [file.path, file]));
  const lockPaths = files.filter((path) => request.lockFileNames.includes(posix.basename(path)));
  const lockFiles = (await readFiles(box, lockPaths))
    .filter((file) => !sameFile(file, inputs.get(file.path)))
    .map(({ path, mode, content }) => ({ path, mode, base64: mask.whole(content).toString("base64") }));
  return { folders: [...folders], files, lockFiles };
}
