import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";
import { formatVersion } from "./formats.ts";
import { ImageType } from "./screenshots.ts";
import { Snapshot } from "./snapshot.ts";

const ResultPart = z.object({
  type: z.literal("result"),
  callId: z.string(),
  name: z.string(),
  text: z.string(),
  isError: z.boolean(),
});

const UserPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string(), shared: z.boolean().optional() }),
  z.object({ type: z.literal("image"), mediaType: ImageType, id: z.string() }),
  ResultPart,
]);

const Reply = z.object({
  role: z.literal("assistant"),
  text: z.string(),
  calls: z.array(z.object({ id: z.string(), name: z.string(), input: z.custom<unknown>().default(undefined) })),
  raw: z.unknown().optional(),
});

const Message = z.discriminatedUnion("role", [z.object({ role: z.literal("user"), parts: z.array(UserPart) }), Reply]);

const paid = {
  stop: z.enum(["done", "cut", "paused", "window", "refused", "malformed"]),
  usage: z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() }),
  usd: z.number(),
  seconds: z.number().optional(),
};

const Source = z.object({
  url: z.string(),
  fetched: z.boolean().optional(),
  sample: z.object({ id: ArtifactId, bytes: z.number() }).optional(),
});

/** A line of a stage's journal. Each is stored before it is acted on. */
export const JournalEntry = z.discriminatedUnion("type", [
  // Starts a conversation. A later one replaces the history, to make room or to change the model.
  z.object({
    type: z.literal("opened"),
    model: z.string(),
    system: z.string(),
    tools: z.array(z.object({ name: z.string(), description: z.string(), schema: z.record(z.string(), z.unknown()) })),
    messages: z.array(Message),
    brief: z.array(UserPart),
    snapshot: Snapshot,
  }),
  z.object({ type: z.literal("reply"), message: Reply, ...paid }),
  // A reply that was paid for and is not part of the history.
  z.object({ type: z.literal("dropped"), ...paid }),
  z.object({
    type: z.literal("result"),
    result: ResultPart,
    failed: z.boolean(),
    snapshot: Snapshot,
    sources: z.array(Source).optional(),
  }),
  z.object({ type: z.literal("said"), text: z.string() }),
]);
export type JournalEntry = z.infer<typeof JournalEntry>;

/** A finished stage's journal, as it is kept. */
export const Transcript = z.object({ version: formatVersion("The transcript", 1), entries: z.array(JournalEntry) });
export type Transcript = z.infer<typeof Transcript>;
