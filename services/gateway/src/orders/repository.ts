import { type GoalRepository, InputError, type RepositoryRequest } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";

/** Makes an uploaded pack the goal's own, once git has found it whole and safe. */
export async function takeRepository(
  { upload, commit, identity }: RepositoryRequest,
  runtime: Runtime,
  goal: GoalStore,
): Promise<GoalRepository> {
  const pack = await runtime.store.uploads.take(upload);
  if (!pack) throw new InputError(`repository.upload: "${upload}" is unknown or has expired. Upload the pack again.`);
  await runtime.repository(goal).importPack(commit, pack);
  return { commit, identity };
}
