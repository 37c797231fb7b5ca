import type { Bench } from "@floorforge/agent";
import { isConfiguration, isNewTestFile, isTestFile, looksLikeTest } from "@floorforge/contracts";
import { checkPath, type FileChange } from "@floorforge/workspace";

export type SortedFiles = {
  /** Every locked file of the project, earlier floors' included. */
  locked: string[];
  /** Tests from before this floor that Vex changed. */
  amended: string[];
  /** The changes that undo her throwaway code. */
  throwaway: FileChange[];
};

/** Decides what becomes of each file that Vex changed. Locking product code would leave the floor unbuildable. */
export async function sortFiles(bench: Bench<"vex.checks">, supportFiles: string[]): Promise<SortedFiles> {
  const { repo, stage } = bench.context;
  const { base } = stage.input;
  const locked = new Set((await bench.rules()).locked);
  const support = new Set(supportFiles.map(checkPath));
  const amended: string[] = [];
  const undone: string[] = [];
  for (const { path, status } of await repo.changedPaths(base.commit, bench.snapshot.commit)) {
    if (isConfiguration(path)) continue;
    const isTest =
      status === "added"
        ? isNewTestFile(path) || support.has(path)
        : isTestFile(path) || (support.has(path) && looksLikeTest(path));
    if (!locked.has(path) && !isTest) {
      undone.push(path);
      continue;
    }
    locked.add(path);
    if (status !== "added") amended.push(path);
  }
  const present = new Set((await repo.list(bench.snapshot.commit)).map(({ path }) => path));
  const originals = undone.length > 0 ? await repo.list(base.commit) : [];
  const throwaway = undone.map(
    (path): FileChange => originals.find((file) => file.path === path) ?? { path, deleted: true },
  );
  return { locked: [...locked.intersection(present)].sort(), amended, throwaway };
}
