import { type Entry, FOLDER, SUBMODULE } from "../git/objects.ts";
import type { LocalRepository } from "../local.ts";
import { filePath } from "../paths.ts";
import type { CommitId, TreeEntry } from "../types.ts";

export async function listFiles(local: LocalRepository, commit: CommitId): Promise<TreeEntry[]> {
  return listTree(local, await local.treeOf(commit), "");
}

async function listTree(local: LocalRepository, tree: string, prefix: string): Promise<TreeEntry[]> {
  const entries = await local.entries(tree);
  const sizeOf = ({ mode, oid }: Entry) => (mode === FOLDER || mode === SUBMODULE ? 0 : local.sizeOf(oid));
  const sizes = await local.remember(
    `sizes ${tree}`,
    () => Promise.all(entries.map(sizeOf)),
    (list) => list.length * 8,
  );
  const listed = entries.map(({ name, mode, oid }, index) =>
    mode === FOLDER
      ? listTree(local, oid, `${prefix}${name}/`)
      : { path: prefix + name, mode, oid, bytes: sizes[index] ?? 0 },
  );
  return (await Promise.all(listed)).flat();
}

export async function readFile(local: LocalRepository, commit: CommitId, path: string): Promise<Buffer | undefined> {
  const entry = await findEntry(local, commit, filePath(path));
  if (!entry || entry.mode === FOLDER || entry.mode === SUBMODULE) return undefined;
  // A copy, so that a caller cannot alter what is remembered.
  return Buffer.from((await local.read(entry.oid)).body);
}

export async function findEntry(local: LocalRepository, commit: CommitId, path: string): Promise<Entry | undefined> {
  let found: Entry | undefined = { name: "", rawName: "", mode: FOLDER, oid: await local.treeOf(commit) };
  for (const name of path.split("/")) {
    if (found?.mode !== FOLDER) return undefined;
    found = (await local.entries(found.oid)).find((entry): boolean => entry.name === name);
  }
  return found;
}
