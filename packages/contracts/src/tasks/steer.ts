import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { FloorOutline } from "../plan.ts";
import { Snapshot } from "../snapshot.ts";
import { FloorStatus } from "../views.ts";

export const STEER_TASKS = {
  /** Elira says what the user's latest messages change. */
  "elira.steer": {
    input: z.object({
      plan: ArtifactId,
      premises: z.array(Note),
      trunk: Snapshot,
      /** `landed`: a version of it is on the trunk, so only a further floor can change it. */
      floors: z.array(z.object({ id: z.string(), status: FloorStatus, landed: z.boolean() })),
      /** How many of the messages the plan takes into account already. */
      heard: z.int(),
    }),
    result: z.object({
      summary: z.string(),
      plan: ArtifactId,
      /** The floors that are new, or planned again. */
      changed: z.array(FloorOutline),
      dropped: z.array(z.string()),
    }),
  },
};
