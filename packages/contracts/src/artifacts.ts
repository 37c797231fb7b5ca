import { z } from "zod";

/** The SHA-256 of an artifact's bytes. */
export const ArtifactId = z.string().regex(/^[0-9a-f]{64}$/);
export type ArtifactId = z.infer<typeof ArtifactId>;

/** A titled text that briefs and reports show verbatim. `untrusted` marks output of commands, the web or a repository. */
export const Note = z.union([
  z.object({ title: z.string(), artifact: ArtifactId, untrusted: z.boolean().optional() }),
  z.object({ title: z.string(), text: z.string(), untrusted: z.boolean().optional() }),
]);
export type Note = z.infer<typeof Note>;
