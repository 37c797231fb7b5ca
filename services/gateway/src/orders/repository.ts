import { type GoalRepository, InputError, type RepositoryRequest } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";

/** Makes an uploaded pack the goal's own, once git has found it whole and safe. */
export async function takeRepository(
  { upload, commit, identity, guides = {} }: RepositoryRequest,
  runtime: Runtime,
  goal: GoalStore,
): Promise<GoalRepository> {
  const pack = await runtime.store.uploads.take(upload);
  if (!pack) throw new InputError(`repository.upload: "${upload}" is unknown or has expired. Upload the pack again.`);
  await runtime.repository(goal).importPack(commit, pack);
  const stored = Object.entries(guides).map(async ([path, text]) => [path, await goal.artifacts.put(text)] as const);
  return { commit, identity, guides: Object.fromEntries(await Promise.all(stored)) };
}
