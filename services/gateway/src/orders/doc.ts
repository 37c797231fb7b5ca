import type { DocRequest } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";
import { takeRepository } from "./repository.ts";

export async function docOrder(request: DocRequest, runtime: Runtime, goal: GoalStore) {
  const { kind, mode, team, path, maxRounds, reviewers, repository, original } = request;
  return {
    ...{ kind, mode, team, path, maxRounds, reviewers },
    repository: repository && (await takeRepository(repository, runtime, goal)),
    original: original?.trim() ? await goal.artifacts.put(original) : undefined,
  };
}
