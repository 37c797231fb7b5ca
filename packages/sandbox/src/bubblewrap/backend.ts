import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { chown, mkdir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseEnv } from "node:util";
import { type Environment, LastingFault, TransientFault } from "@floorforge/contracts";
import { execa } from "execa";
import which from "which";
import { type Backend, type System, Unavailable } from "../backend.ts";
import { ROOT, supervisorCommand } from "../box/supervisor.ts";
import { packageNames } from "../packages.ts";
import type { Settings } from "../settings.ts";
import { startCell } from "./cell.ts";
import { type Installation, isRoot, type Layout, NOBODY } from "./command.ts";
import { requirePackages } from "./host-packages.ts";
import { hostView } from "./host-view.ts";
import { paced } from "./pace.ts";
import { explainFailure, INSTALL } from "./trouble.ts";

export async function openBubblewrap(env: Environment, settings: Settings, cacheDir: string): Promise<Backend> {
  if (process.platform !== "linux") throw new Unavailable("bubblewrap runs only on Linux", "use Docker");
  const found = await which("bwrap", { path: env.PATH ?? "/usr/bin", nothrow: true });
  if (!found) throw new Unavailable("bubblewrap is not installed", INSTALL);
  const bwrap = await realpath(found);
  const [view, { stdout: help }] = await Promise.all([
    hostView(env, cacheDir, bwrap, settings.toolchains),
    execa(bwrap, ["--help"], { reject: false }),
  ]);
  if (!help.includes("--size")) throw new Unavailable("this bubblewrap is too old", "install bubblewrap 0.8 or later");
  const installation = { bwrap, view, limits: settings.limits, canForbidNesting: help.includes("--disable-userns") };
  const overlaysWork = help.includes("--overlay") && (await canOverlay(installation, cacheDir));
  const failure = overlaysWork ? null : await attempt(installation, {}, "true");
  if (failure !== null) throw await explainFailure(bwrap, failure);

  const system: System = {
    ...(await identify(installation)),
    start: (options) => paced(() => startCell(installation, options, supervisorCommand(settings.limits)).cell),
    unpack: overlaysWork ? (archive, folder) => unpack(installation, archive, folder) : undefined,
  };
  return {
    name: "bubblewrap",
    spares: 2,
    async system({ image, packages }) {
      if (image) throw new LastingFault(`The image ${image} needs Docker: set FORGE_SANDBOX=docker.`);
      await requirePackages(packageNames(packages));
      return system;
    },
  };
}

/** Runs one script in a sandbox. Gives null for success, or else what went wrong. */
async function attempt(installation: Installation, layout: Layout, script: string, inputFile?: string) {
  const { cell, exited } = startCell(installation, layout, ["sh", "-c", script]);
  cell.output.resume();
  // A script that stops reading has failed, which its status shows.
  if (inputFile) await pipeline(createReadStream(inputFile), cell.input).catch(() => {});
  return (await exited) === 0 ? null : cell.lastWords();
}

async function makeSandboxFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  if (isRoot) await chown(folder, NOBODY, NOBODY);
}

/** Replacing a layer's folder is what fails on kernels that only half support overlays on tmpfs. */
async function canOverlay(installation: Installation, cacheDir: string): Promise<boolean> {
  const layer = join(cacheDir, "overlay-probe");
  await makeSandboxFolder(layer);
  await makeSandboxFolder(join(layer, "folder"));
  return (await attempt(installation, { overlays: [layer] }, `cd ${ROOT} && rmdir folder && mkdir folder`)) === null;
}

async function unpack(installation: Installation, archive: string, folder: string): Promise<void> {
  await makeSandboxFolder(folder);
  const failure = await attempt(installation, { writable: folder }, `tar -xi -C ${ROOT}`, archive);
  if (failure !== null) throw new TransientFault(`The output of setup could not be cached: ${failure}`);
}

async function identify({ view }: Installation): Promise<Pick<System, "id" | "description">> {
  const release = parseEnv(await readFile("/etc/os-release", "utf8").catch(() => ""));
  const tools = ["node", "python3", "go", "cc"].map(async (name) => {
    const path = await which(name, { path: view.path, nothrow: true });
    const file = path ? await stat(path) : null;
    return [path, file?.size, file?.mtimeMs];
  });
  const fingerprint = JSON.stringify([release, view.path, process.getuid?.(), await Promise.all(tools)]);
  return {
    id: createHash("sha256").update(fingerprint).digest("hex"),
    description: `${release.PRETTY_NAME ?? "Linux"}, ${process.arch} (the host's system)`,
  };
}
