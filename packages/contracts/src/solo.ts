import { z } from "zod";
import { GoalRepository, RepositoryRequest } from "./repository.ts";
import { CommonOrder, CommonRequest } from "./requests.ts";
import { Snapshot } from "./snapshot.ts";

/** David alone, as the baseline of `floorforge eval`. Nothing checks his work, and nothing is signed. */
export const SoloRequest = CommonRequest.extend({
  kind: z.literal("solo"),
  repository: RepositoryRequest.optional().describe("The files to start from; none by default."),
});

export const SoloOrder = CommonOrder.extend({ kind: z.literal("solo"), repository: GoalRepository.optional() });
export type SoloOrder = z.infer<typeof SoloOrder>;

export const SOLO_TASKS = {
  "david.solo": {
    input: z.object({ start: Snapshot.optional() }),
    result: z.object({ candidate: Snapshot, claimsMet: z.boolean(), summary: z.string() }),
  },
};
