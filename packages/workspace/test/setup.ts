import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type CommitId, type PackStore, RepositoryCache } from "../src/index.ts";

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "forge-workspace-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function memoryPacks() {
  const stored = new Map<CommitId, { pack: Buffer; needs: CommitId[] }>();
  const packs: PackStore = {
    put: async (commit, pack, needs) => void stored.set(commit, { pack, needs }),
    get: async (commit) => stored.get(commit),
  };
  return { ...packs, stored };
}

/** A repository as a new process would open it: with nothing in memory, and by default nothing on disk. */
export function openFresh(packs = memoryPacks(), dir = tempDir()) {
  const cache = new RepositoryCache(dir);
  onTestFinished(() => cache.close());
  return { repo: cache.open("goal", packs), packs, dir, cache };
}

export const files = (contents: Record<string, string | Buffer>) =>
  Object.entries(contents).map(([path, content]) => ({ path, content }));

export function git(cwd: string, args: string[], input?: string | Buffer) {
  const identity = ["-c", "user.name=Floorforge", "-c", "user.email=floorforge@localhost"];
  const date = "2000-01-01T00:00:00Z";
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return execFileSync("git", [...identity, ...args], { cwd, input, env, stdio: "pipe", maxBuffer: 2 ** 30 });
}

export const gitText = (...args: Parameters<typeof git>) =>
  git(...args)
    .toString()
    .trim();

export function packOf(dir: string, revisions = "HEAD") {
  const pack = git(dir, ["pack-objects", "--revs", "--stdout"], `${revisions}\n`);
  return { commit: gitText(dir, ["rev-parse", "HEAD"]), pack };
}
