import { rm } from "node:fs/promises";
import { GitFailure } from "./git/process.ts";
import type { LocalRepository } from "./local.ts";
import type { CommitId, PackStore } from "./types.ts";

const ATTEMPTS = 4;
const RECENT_COMMITS = 64;

/** Runs `work` with the commits present, and again if the repository turns out to be gone or damaged. */
export async function withCommits<T>(
  local: LocalRepository,
  packs: PackStore,
  commits: CommitId[],
  work: () => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      await local.fetch(attempt === 1 ? commits : [...commits, ...local.recentCommits], packs);
      noteRecent(local.recentCommits, commits);
      return await work();
    } catch (error) {
      if (attempt === ATTEMPTS || !isLoss(error)) throw error;
      await local.distrust();
      // A corrupt object hides its fetched copy, so the last attempt starts from nothing.
      if (attempt === ATTEMPTS - 1) await rm(local.dir, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}

function isLoss(error: unknown): boolean {
  return error instanceof GitFailure || (error as NodeJS.ErrnoException).code === "ENOENT";
}

function noteRecent(recent: Set<CommitId>, commits: CommitId[]): void {
  for (const commit of commits) {
    recent.delete(commit);
    recent.add(commit);
  }
  for (const oldest of recent) if (recent.size > RECENT_COMMITS) recent.delete(oldest);
}
