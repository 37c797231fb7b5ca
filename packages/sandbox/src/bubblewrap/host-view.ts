import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type Environment, InputError } from "@floorforge/contracts";
import which from "which";
import { etcView } from "./etc.ts";

const SYSTEM_PATH = ["/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin"];
const TOP_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Folders under /usr that hold settings or people's own files. */
const PRIVATE = ["/usr/etc", "/usr/local/etc", "/usr/src", "/usr/local/src"];

/** With no source, an empty folder hides what was there. */
export type Mount = { from: string | null; at: string };
/** The read-only part of the host that a sandbox sees, and the PATH within it. */
export type HostView = { mounts: Mount[]; links: { at: string; target: string }[]; path: string; node: string };

const readOnly = (path: string): Mount[] => (existsSync(path) ? [{ from: path, at: path }] : []);
const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
const inSystem = (path: string) => path === "/usr" || path.startsWith("/usr/");

/** A prefix may be as wide as ~/.local, so only the parts that make up its programs are shown. */
const partsOf = (program: string, parts: string[]) => parts.map((part) => join(dirname(dirname(program)), part));

export async function hostView(
  env: Environment,
  cacheDir: string,
  bwrap: string,
  extra: readonly string[],
): Promise<HostView> {
  const missing = extra.find((folder) => !existsSync(folder));
  if (missing) throw new InputError(`Wrong setting: FORGE_SANDBOX_TOOLCHAINS: ${missing} does not exist`);
  const node = await realpath(process.execPath);
  const goCommand = await which("go", { path: `${env.PATH}:/usr/local/go/bin`, nothrow: true });
  const goRoot = goCommand && dirname(dirname(await realpath(goCommand)));
  const toolchains = [...extra, ...(goRoot && existsSync(join(goRoot, "src/runtime")) ? [goRoot] : [])];
  const programs = [...partsOf(node, ["bin", "lib", "include", "ssl"]), bwrap, ...partsOf(bwrap, ["lib"])];
  const hidden = [...PRIVATE, homedir(), cacheDir].filter(
    (folder) => inSystem(folder) && existsSync(folder) && !SYSTEM_PATH.includes(folder),
  );
  const etc = await etcView(cacheDir);
  const shown = [...new Set([...programs, ...toolchains])].filter(
    (folder) => folder.split("/").length > 2 && (!inSystem(folder) || hidden.some((up) => folder.startsWith(up))),
  );
  const bins = [...extra.map((folder) => join(folder, "bin")), dirname(node), ...toolchains.map((up) => `${up}/bin`)];
  return {
    mounts: [
      ...TOP_FOLDERS.filter((path) => !isLink(path)).flatMap(readOnly),
      ...hidden.map((at) => ({ from: null, at })),
      ...etc.mounts,
      ...shown.flatMap(readOnly),
    ],
    links: [...TOP_FOLDERS.filter(isLink).map((at) => ({ at, target: readlinkSync(at) })), ...etc.links],
    path: [...new Set([...bins, ...SYSTEM_PATH])].join(":"),
    node,
  };
}
