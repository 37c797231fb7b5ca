import { TransientFault } from "@floorforge/contracts";
import { parentsOf, sameFile } from "./archive.ts";
import { type Box, TooLarge } from "./box/box.ts";
import { type Listing, listFiles, NotWritten, putArchive, readFiles, replaceFiles } from "./box/files.ts";
import { abortable } from "./box/pool.ts";
import { notRun, runStep } from "./box/step.ts";
import type { Context } from "./context.ts";
import { INLET_SCRIPT, openInlet } from "./inlet.ts";
import { goCache, usesGo } from "./layers/go-cache.ts";
import { prepareTree } from "./layers/prepared.ts";
import type { Layer } from "./layers/store.ts";
import { toolsLayer } from "./layers/tools.ts";
import { limitReached } from "./limits.ts";
import type { LoadedTree, TreeCache } from "./trees.ts";
import type { Changes, RunRequest, RunResult, Selector, Step, StepResult } from "./types.ts";

/** Makes package managers fail at once, saying why, where they would retry for minutes. */
const OFFLINE = {
  GOPROXY: "off",
  npm_config_offline: "true",
  PIP_RETRIES: "0",
  UV_OFFLINE: "1",
  CARGO_NET_OFFLINE: "true",
};
const offline = (step: Step): Step => ({ ...step, env: { ...OFFLINE, ...step.env } });
/** Starting a box would compete for the processor with a short run and with the stage after it, so it waits for both. */
const SHORT_RUN_MS = 500;
const HANDOVER_MS = 100;
const KEEP_LAYERS_EVERY_MS = 60_000;

export async function run(context: Context, trees: TreeCache, request: RunRequest): Promise<RunResult> {
  const { backend, pool, store } = context;
  const { limits } = context.settings;
  const { signal, select, prepare, serve } = request;
  const [system, tree, layer] = await abortable(
    Promise.all([backend.system(request), trees.load(request.tree), request.layer ? store.find(request.layer) : null]),
    signal,
  );
  if (request.layer && !layer)
    throw new TransientFault("The output of setup has left the cache; setup must run again.");
  // A Go project's layer was built on the shared cache, and holds it.
  const shared = usesGo(tree.files.keys()) && !usesGo(layer?.files ?? []) ? await goCache(context, system, signal) : [];
  const spec = {
    system,
    relay: serve && INLET_SCRIPT,
    layers: [...(await toolsLayer(context, system, request)), ...shared, ...(layer ? [layer] : [])],
  };
  const protectedFiles = (request.protect ?? []).flatMap((path) => tree.files.get(path) ?? []);
  const skipped = layer?.folders.filter((folder) => !tree.folders.has(folder) && !tree.files.has(folder)) ?? [];
  const steps: StepResult[] = [];
  let unprepared: StepResult | undefined;

  const work = async (box: Box): Promise<Changes | undefined> => {
    await putArchive(box, tree.archive, layer ? clashes(tree, layer) : []);
    if (prepare) unprepared = await prepareTree(box, context, system, request, offline(prepare));
    if (box.ended && unprepared) return;
    const before = select && (await listFiles(box, skipped));
    if (box.cell.relay) serve?.(openInlet(box.cell.relay));
    for (const step of request.steps) {
      if (steps.length > 0 || prepare) await replaceFiles(box, protectedFiles);
      steps.push(await runStep(box, offline(step), limits));
      if (box.ended && steps.at(-1)?.limit) return;
      if (request.untilFailure && steps.at(-1)?.exitCode !== 0) break;
    }
    return before && readChanges(box, { tree, before, after: await listFiles(box, skipped), select });
  };

  // Without overlays, each waiting box would hold a copy of the tools in memory.
  const startSpares = () => !serve && (system.unpack || !request.tools?.length) && pool.prepare(spec);
  const nextBox = setTimeout(startSpares, SHORT_RUN_MS);
  const keepLayers = setInterval(() => Promise.all(spec.layers.map(({ id }) => store.find(id))), KEEP_LAYERS_EVERY_MS);
  let changes: Changes | undefined;
  let unfinished: StepResult | undefined;
  try {
    changes = await pool.use(spec, signal, work);
  } catch (error) {
    if (error instanceof TooLarge) unfinished = notRun("", limitReached("disk", limits));
    else if (error instanceof NotWritten) unfinished = notRun(`The files could not be put in place: ${error.message}`);
    else throw error;
    // Changes too large to hand back must not pass for no changes.
    const last = steps.length === request.steps.length && steps.pop();
    if (last) steps.push({ ...last, exitCode: unfinished.exitCode, limit: unfinished.limit });
  } finally {
    clearInterval(keepLayers);
    clearTimeout(nextBox);
    setTimeout(startSpares, HANDOVER_MS).unref();
  }
  unfinished ??= notRun("An earlier step ended the run.", steps.at(-1)?.limit);
  return {
    steps: request.steps.map((_, index) => steps[index] ?? unfinished),
    unprepared,
    changes: changes ?? { written: [], deleted: [] },
  };
}

/** The tree's files that the layer is in the way of: it has a folder at their path, or a file at a parent's. */
function clashes(tree: LoadedTree, layer: Layer): string[] {
  const files = new Set(layer.files);
  const folders = new Set([...layer.folders, ...[...layer.folders, ...files].flatMap(parentsOf)]);
  return [...tree.files.keys()].filter((path) => folders.has(path) || parentsOf(path).some((up) => files.has(up)));
}

async function readChanges(
  box: Box,
  { tree, before, after, select }: { tree: LoadedTree; before: Listing; after: Listing; select: Selector },
): Promise<Changes> {
  const isLayers = (path: string) => before.has(path) && !tree.files.has(path);
  const touched = [...after]
    .filter(([path, { stamp }]) => stamp !== before.get(path)?.stamp && !isLayers(path))
    .map(([path, { bytes }]) => ({ path, bytes }));
  const chosen = new Set(touched.length > 0 ? await select(touched) : []);
  const paths = touched.map(({ path }) => path).filter((path) => chosen.has(path));
  return {
    written: (await readFiles(box, paths)).filter((file) => !sameFile(file, tree.files.get(file.path))),
    deleted: [...tree.files.keys()].filter((path) => before.has(path) && !after.has(path)),
  };
}
