import { LRUCache } from "lru-cache";
import { parentsOf, unpackFiles } from "./archive.ts";
import { MB } from "./limits.ts";
import type { SandboxFile, Tree } from "./types.ts";

export type LoadedTree = { archive: Buffer; files: Map<string, SandboxFile>; folders: Set<string> };

/** An agent often runs several commands on one tree, and checks run again on the same commit. */
export class TreeCache {
  readonly #recent = new LRUCache<string, LoadedTree>({
    maxSize: 64 * MB,
    sizeCalculation: ({ archive }) => 2 * archive.length + 1024,
  });

  async load(tree: Tree): Promise<LoadedTree> {
    const known = this.#recent.get(tree.id);
    if (known) return known;
    const archive = Buffer.concat(await Array.fromAsync<Buffer>(tree.tar()));
    const files = new Map((await unpackFiles(archive)).map((file) => [file.path, file]));
    const loaded = { archive, files, folders: new Set(files.keys().flatMap(parentsOf)) };
    this.#recent.set(tree.id, loaded);
    return loaded;
  }
}
