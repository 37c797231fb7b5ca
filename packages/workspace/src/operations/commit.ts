import { setImmediate } from "node:timers/promises";
import { type Entry, emptyTree, FOLDER, isObjectId, makeObject, makeTree, SUBMODULE } from "../git/objects.ts";
import type { LocalRepository } from "../local.ts";
import { filePath, refusePath } from "../paths.ts";
import type { CommitId, CommitOptions, FileChange, PackStore } from "../types.ts";
import { publish } from "./publish.ts";

type Write = Exclude<FileChange, { deleted: true }>;

const KINDS = { "100644": "file", "100755": "file", "120000": "symlink", [SUBMODULE]: "submodule" };
const MAX_LINK_BYTES = 4000;

export async function commitChanges(
  local: LocalRepository,
  packs: PackStore,
  from: CommitId,
  changes: FileChange[],
  options: CommitOptions,
): Promise<CommitId> {
  const lastByPath = new Map(changes.map((change) => [filePath(change.path), change]));
  const normalised = [...lastByPath].map(([path, change]) => ({ ...change, path }));
  const before = await local.treeOf(from);
  const tree = await editTree(local, before, "", normalised);
  if (tree === before && Object.values(options).every((value) => value === undefined)) return from;
  return publish(local, packs, tree, { ...options, parents: options.parents ?? [from] });
}

/** Deletions come first, so that one commit can turn a file into a folder or back. */
async function editTree(local: LocalRepository, tree: string, prefix: string, changes: FileChange[]): Promise<string> {
  if (changes.length === 0) return tree;
  const original = await local.entries(tree);
  const rawNames = new Map(original.toReversed().map((entry) => [entry.name, entry.rawName]));
  const entries = new Map(original.map((entry) => [entry.rawName, entry]));
  const byName = Map.groupBy(changes, ({ path }) => path.slice(prefix.length).split("/", 1)[0] ?? "");
  for (const [name, group] of byName) {
    const rawName = rawNames.get(name) ?? Buffer.from(name).toString("latin1");
    const edited = await editEntry(local, entries.get(rawName), prefix + name, group);
    if (edited) entries.set(rawName, { ...edited, name, rawName });
    else entries.delete(rawName);
  }
  const object = makeTree([...entries.values()]);
  await local.write(object);
  return object.oid;
}

type Target = Pick<Entry, "mode" | "oid">;

async function editEntry(local: LocalRepository, existing: Target | undefined, path: string, changes: FileChange[]) {
  const own = changes.find((change) => change.path === path);
  const beneath = changes.filter((change) => change !== own);
  const writeBeneath = beneath.find((change) => !("deleted" in change));
  let entry = own && "deleted" in own && existing?.mode !== FOLDER ? undefined : existing;

  if (entry && entry.mode !== FOLDER) {
    if (writeBeneath) throw refusePath(writeBeneath.path, `lies beneath ${path}, which is a ${KINDS[entry.mode]}`);
  } else if (beneath.length > 0) {
    const oid = await editTree(local, entry?.oid ?? emptyTree.oid, `${path}/`, beneath);
    entry = oid === emptyTree.oid ? undefined : { mode: FOLDER, oid };
  }

  if (!own || ("deleted" in own && beneath.length > 0)) return entry;
  if (entry?.mode === FOLDER) throw refusePath(path, "is a folder. Name a file in it");
  return "deleted" in own ? undefined : writeEntry(local, entry, own);
}

async function writeEntry(local: LocalRepository, existing: Target | undefined, change: Write): Promise<Target> {
  if ("oid" in change) {
    if (!isObjectId(change.oid)) throw new Error(`${JSON.stringify(change.oid)} is not an object id`);
    return { mode: change.mode, oid: change.oid };
  }
  const mode = change.mode ?? existing?.mode ?? "100644";
  const content = typeof change.content === "string" ? Buffer.from(change.content) : change.content;
  if (mode === SUBMODULE) throw refusePath(change.path, "is a submodule, which cannot be written");
  if (mode === "120000" && (content.length === 0 || content.length > MAX_LINK_BYTES || content.includes(0))) {
    throw refusePath(change.path, "is a symlink, so its content must be a path. Delete it first to make it a file");
  }
  const blob = makeObject("blob", content);
  await local.write(blob);
  // Writes are synchronous, and thousands in a row would hold up leases and requests.
  await setImmediate();
  return { mode, oid: blob.oid };
}
