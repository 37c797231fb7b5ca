import { createHash } from "node:crypto";
import { basename, matchesGlob, normalize } from "node:path/posix";
import { isLockFile, LOCK_FILE_NAMES, type Rules } from "@floorforge/contracts";
import type { SandboxFile, StepResult } from "@floorforge/sandbox";
import type { TreeEntry } from "@floorforge/workspace";
import { secretsOf, systemOf } from "./surroundings.ts";
import type { Yard } from "./yard.ts";

/** `commit` is the given one with the lock files that setup wrote. */
export type SetUp = { commit: string; layer: string | null; key: string; lockFiles: string[]; failure?: StepResult };

/** Installs a commit's dependencies, or finds them cached. */
export async function setUp(yard: Yard, commit: string, rules: Rules): Promise<SetUp> {
  const { setup, setupInputs } = rules.recipe;
  if (!setup.trim()) return { commit, layer: null, key: "", lockFiles: [] };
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
  const { step, layer, lockFiles, hosts } = await sandbox.setup({
    ...systemOf(rules),
    secrets: secretsOf(rules, yard.env),
    key,
    inputs,
    command: setup,
    lockFileNames,
    signal,
  });
  for (const { host, allowed } of hosts) {
    await yard.emit({
      type: "sandbox.egress",
      message: `setup ${allowed ? "reached" : "was refused"} ${host}`,
      data: { host, allowed },
    });
  }
  const written = lockFiles.map(({ path }) => path);
  if (layer === null) return { commit, layer, key, lockFiles: [], failure: step };
  if (written.length === 0 || key === rules.baseline?.setupKey) return { commit, layer, key, lockFiles: written };
  const unwanted = new Set([...(await repo.ignored(commit, written)), ...(rules.baseline?.unkeptLockFiles ?? [])]);
  const kept = lockFiles.filter(({ path }) => !unwanted.has(path));
  return { commit: await repo.commit(commit, kept), layer, key, lockFiles: written };
}

const matches = ({ path }: TreeEntry, pattern: string) =>
  pattern === "." || `${path}/`.startsWith(`${pattern}/`) || (/[*?[{]/.test(pattern) && matchesGlob(path, pattern));
