import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";

export const EXPLORE_TASKS = {
  "alba.explore": {
    input: z.object({
      commit: z.string(),
      /** What this explorer looks at; others look at the rest. */
      angle: z.string(),
      /** What all explorers are told. When a conversation goes on, only what is new. */
      premises: z.array(Note),
      /** This explorer's conversation so far. */
      transcript: ArtifactId.optional(),
    }),
    result: z.object({
      /** The findings verbatim, then the essential files and any citations that the tree does not bear out. */
      note: ArtifactId,
      /** All of them exist. */
      essentialFiles: z.array(z.string()),
      unfamiliarLibraries: z.array(z.string()),
    }),
  },
};
