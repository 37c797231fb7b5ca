import { z } from "zod";

const RecordedReply = z.object({
  text: z.string().default(""),
  calls: z.array(z.object({ name: z.string(), input: z.unknown() })),
  cut: z.boolean().optional(),
});

/** The models' replies in one goal. A replay finds each by its stage's task, floor and attempt, and by its turn. */
export const Recording = z.object({
  format: z.literal("floorforge-recording"),
  version: z.literal(1),
  goal: z.string(),
  stages: z.array(
    z.object({ task: z.string(), floor: z.string().optional(), attempt: z.int(), replies: z.array(RecordedReply) }),
  ),
});
export type Recording = z.infer<typeof Recording>;
