import { EMPTY_COMMIT, FOLDER, makeCommit, SUBMODULE } from "../git/objects.ts";
import { makePack, packEntry } from "../git/pack.ts";
import type { LocalRepository } from "../local.ts";
import type { CommitId, CommitOptions, PackStore } from "../types.ts";

/**
 * Commits a tree and stores its pack. The pack needs the commit's parents and nothing else, wherever its blobs came
 * from. So any process that makes the same commit stores an equal pack, and `needs` can never form a cycle.
 */
export async function publish(
  local: LocalRepository,
  packs: PackStore,
  tree: string,
  options: CommitOptions & { parents: CommitId[] },
): Promise<CommitId> {
  const parents = [...new Set(options.parents)].filter((parent) => parent !== EMPTY_COMMIT);
  const commit = makeCommit(tree, parents, options.message?.trim() || "Change files", options.date);
  await local.write(commit);

  const fresh = new Set([commit.oid]);
  await collectNew(local, tree, await Promise.all(parents.map((parent) => local.treeOf(parent))), fresh);
  const entries: Buffer[] = [];
  for (const oid of fresh) entries.push(await packEntry(await local.read(oid)));

  await packs.put(commit.oid, makePack(entries), parents);
  local.markPresent(commit.oid);
  return commit.oid;
}

/** Adds the objects under `tree` that the parents' trees for the same folder do not hold. */
async function collectNew(local: LocalRepository, tree: string, parentTrees: string[], fresh: Set<string>) {
  if (parentTrees.includes(tree) || fresh.has(tree)) return;
  fresh.add(tree);
  const inherited = (await Promise.all(parentTrees.map((parent) => local.entries(parent)))).flat();
  const known = new Set(inherited.filter(({ mode }) => mode !== SUBMODULE).map(({ oid }) => oid));
  const folders = Map.groupBy(
    inherited.filter(({ mode }) => mode === FOLDER),
    ({ rawName }) => rawName,
  );
  for (const { mode, oid, rawName } of await local.entries(tree)) {
    if (mode === SUBMODULE || known.has(oid)) continue;
    if (mode === FOLDER) await collectNew(local, oid, folders.get(rawName)?.map((folder) => folder.oid) ?? [], fresh);
    else fresh.add(oid);
  }
}
