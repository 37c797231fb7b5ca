import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CheckReport, Environment, Rules } from "@floorforge/contracts";
import { openSandbox } from "@floorforge/sandbox";
import { EMPTY_COMMIT, type FileMode, type PackStore, RepositoryCache } from "@floorforge/workspace";
import { runChecks } from "./checking/run-checks.ts";

type Rerun = {
  env: Environment;
  cacheDir: string;
  files: { path: string; mode: FileMode; content: Buffer }[];
  rules: Rules;
};

/** Runs a receipt's checks on the given files, as the check stage would, with no Redis and no goal. */
export async function rerunChecks({ env, cacheDir, files, rules }: Rerun): Promise<CheckReport> {
  const stored = new Map<string, { pack: Buffer; needs: string[] }>();
  const packs: PackStore = {
    put: async (commit, pack, needs) => void stored.set(commit, { pack, needs }),
    get: async (commit) => stored.get(commit),
  };
  const sandbox = await openSandbox(env, { cacheDir });
  const folder = await mkdtemp(join(tmpdir(), "floorforge-rerun-"));
  const repositories = new RepositoryCache(folder);
  try {
    const repo = repositories.open("rerun", packs);
    const commit = await repo.commit(
      EMPTY_COMMIT,
      files.filter(({ mode }) => mode !== "160000"),
    );
    return await runChecks(
      { sandbox, repo, env, signal: new AbortController().signal, emit: async () => {} },
      commit,
      rules,
    );
  } finally {
    await Promise.all([sandbox.close(), repositories.close()]);
    await rm(folder, { recursive: true, force: true });
  }
}
