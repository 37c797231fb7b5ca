import { createHash } from "node:crypto";
import { basename, matchesGlob, normalize } from "node:path/posix";
import { isLockFile, LOCK_FILE_NAMES, type Recipe } from "@floorforge/contracts";
import type { SandboxFile, StepResult } from "@floorforge/sandbox";
import type { TreeEntry } from "@floorforge/workspace";
import type { Yard } from "./yard.ts";

/** `commit` is the given one with the lock files that setup wrote. */
export type SetUp = { commit: string; layer: string | null; failure?: StepResult };

/** Installs a commit's dependencies, or finds them cached. */
export async function setUp(yard: Yard, commit: string, { setup, setupInputs }: Recipe): Promise<SetUp> {
  if (!setup.trim()) return { commit, layer: null };
  const { sandbox, repo, signal } = yard;
  const patterns = setupInputs.map((pattern) => normalize(pattern).replace(/\/$/, ""));
  const entries = (await repo.list(commit)).filter(
    (entry) => entry.mode !== "160000" && patterns.some((pattern) => matches(entry, pattern)),
  );
  const inputs = await Promise.all(
    entries.map(async ({ path, mode }) => ({ path, mode, content: await repo.read(commit, path) }) as SandboxFile),
  );
  const key = createHash("sha256")
    .update(JSON.stringify([setup, entries]))
    .digest("hex");
  const lockFileNames = [...LOCK_FILE_NAMES, ...patterns.filter(isLockFile).map((pattern) => basename(pattern))];
  const { step, layer, lockFiles, hosts } = await sandbox.setup({ key, inputs, command: setup, lockFileNames, signal });
  for (const { host, allowed } of hosts) {
    await yard.emit({
      type: "sandbox.egress",
      message: `setup ${allowed ? "reached" : "was refused"} ${host}`,
      data: { host, allowed },
    });
  }
  if (layer === null) return { commit, layer, failure: step };
  const ignored =
    lockFiles.length > 0
      ? await repo.ignored(
          commit,
          lockFiles.map(({ path }) => path),
        )
      : new Set();
  return {
    commit: await repo.commit(
      commit,
      lockFiles.filter(({ path }) => !ignored.has(path)),
    ),
    layer,
  };
}

const matches = ({ path }: TreeEntry, pattern: string) =>
  pattern === "." || `${path}/`.startsWith(`${pattern}/`) || (/[*?[{]/.test(pattern) && matchesGlob(path, pattern));
