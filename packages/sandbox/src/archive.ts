import { buffer } from "node:stream/consumers";
import { extract, pack } from "tar-stream";
import type { SandboxFile } from "./types.ts";

export const isProjectPath = (path: string): boolean =>
  path.split("/").every((part) => !["", ".", "..", ".git"].includes(part.toLowerCase()));

/** "a/b/c" gives "a" and "a/b". */
export const parentsOf = (path: string): string[] =>
  [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));

export function packFiles(files: readonly SandboxFile[]): Promise<Buffer> {
  const archive = pack();
  for (const { path: name, mode, content } of files) {
    if (mode === "120000") archive.entry({ name, type: "symlink", linkname: content.toString() });
    else archive.entry({ name, mode: mode === "100755" ? 0o755 : 0o644 }, content);
  }
  archive.finalize();
  return buffer(archive as AsyncIterable<Buffer>);
}

/** Reads an archive into memory. Nothing in it is ever a path on the host. */
export async function unpackFiles(archive: Buffer): Promise<SandboxFile[]> {
  const files: SandboxFile[] = [];
  const entries = extract();
  entries.end(archive);
  for await (const entry of entries) {
    const { name, type, mode = 0, linkname } = entry.header;
    const content = Buffer.concat(await Array.fromAsync(entry as AsyncIterable<Buffer>));
    const path = name.replace(/^\.\//, "");
    if (!isProjectPath(path)) continue;
    if (type === "symlink") files.push({ path, mode: "120000", content: Buffer.from(linkname ?? "") });
    if (type === "file") files.push({ path, mode: mode & 0o100 ? "100755" : "100644", content });
  }
  return files;
}

export const sameFile = (one: SandboxFile, other: SandboxFile | undefined): boolean =>
  one.mode === other?.mode && one.content.equals(other.content);
