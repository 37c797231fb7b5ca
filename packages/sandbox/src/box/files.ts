import { isProjectPath, packFiles, parentsOf, unpackFiles } from "../archive.ts";
import { MB } from "../limits.ts";
import type { SandboxFile } from "../types.ts";
import { type Box, TooLarge } from "./box.ts";
import { PROJECT, quote, ROOT } from "./supervisor.ts";

/** The most that one run hands back, which bounds the runner's memory. */
const READ_BYTES = 512 * MB;

/** Files could not be put into the sandbox, for a reason other than room. */
export class NotWritten extends Error {}

/** `stamp` differs whenever a file was written, replaced or given another mode. */
export type Listing = Map<string, { bytes: number; stamp: string }>;

export function checkWritten({ status, output }: { status: number; output: Buffer }): void {
  if (status === 0) return;
  const complaint = output.subarray(0, 2000).toString();
  throw /No space left|Wrote only/.test(complaint) ? new TooLarge() : new NotWritten(complaint);
}

/** Unpacks into the project, having first removed whatever stands at the `displaced` paths or blocks their folders. */
export async function putArchive(box: Box, archive: Buffer, displaced: readonly string[] = []): Promise<void> {
  const inProject = (path: string) => quote(`${PROJECT}/${path}`);
  if (displaced.length > 0) {
    const folders = [ROOT, PROJECT, ...[...new Set(displaced.flatMap(parentsOf))].map(inProject)];
    await box.ask(
      `for path in ${folders.join(" ")}; do if [ -L "$path" ] || [ ! -d "$path" ]; then rm -f "$path"; mkdir "$path"; ` +
        `elif ! { [ -r "$path" ] && [ -w "$path" ] && [ -x "$path" ]; }; then chmod u+rwx "$path"; fi; done; ` +
        `for path in ${displaced.map(inProject).join(" ")}; do ` +
        `if [ -d "$path" ] && [ ! -L "$path" ]; then chmod -R u+rwx "$path"; rm -rf "$path"; fi; done`,
    );
  }
  checkWritten(await box.ask(`unpack ${archive.length} ${PROJECT}`, { data: archive }));
}

export async function replaceFiles(box: Box, files: readonly SandboxFile[]): Promise<void> {
  if (files.length === 0) return;
  const paths = files.map(({ path }) => path);
  await putArchive(box, await packFiles(files), paths);
}

/** The project's files and symlinks, outside `.git` and the `skipped` folders. */
export async function listFiles(box: Box, skipped: readonly string[] = []): Promise<Listing> {
  const pruned = skipped.map((folder) => ` -o -path ${quote(`${PROJECT}/${folder.replace(/[*?[\\]/g, "\\$&")}`)}`);
  // A folder that a step made unreadable would otherwise look as if its files had been deleted.
  const { output } = await box.ask(
    `find ${PROJECT} \\( -name .git${pruned.join("")} \\) -prune -o -type d ! -perm -500 -exec chmod u+rx {} \\; ` +
      `-o \\( -type f -o -type l \\) -printf '%s %m,%i,%T@,%C@ %P\\0' 2>/dev/null`,
  );
  const listing: Listing = new Map();
  for (const line of output.toString().split("\0")) {
    const [, bytes, stamp, path] = /^(\d+) (\S+) (.+)$/s.exec(line) ?? [];
    if (path && isProjectPath(path)) listing.set(path, { bytes: Number(bytes), stamp: `${bytes},${stamp}` });
  }
  return listing;
}

export async function readFiles(box: Box, paths: readonly string[]): Promise<SandboxFile[]> {
  if (paths.length === 0) return [];
  const data = Buffer.from(paths.map((path) => `./${path}\0`).join(""));
  const { output } = await box.ask(
    `head -c ${data.length} | tar -c --format=posix --hard-dereference --no-recursion -C ${PROJECT} ` +
      "--null --no-unquote -T - 2>/dev/null",
    { data, maxBytes: READ_BYTES },
  );
  const wanted = new Set(paths);
  return (await unpackFiles(output)).filter(({ path }) => wanted.has(path));
}
