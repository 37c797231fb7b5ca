import { hash } from "node:crypto";
import { z } from "zod";

/** An in-toto resource descriptor. The mode is git's: 100644, 100755, 120000 (symlink) or 160000 (submodule). */
export const subjectSchema = z.object({
  name: z.string(),
  digest: z.object({ sha256: z.string().regex(/^[0-9a-f]{64}$/) }),
  annotations: z.object({ mode: z.string() }),
});
export type Subject = z.infer<typeof subjectSchema>;

/**
 * One subject for each file, in order, so the results of several calls can be joined.
 * A symlink's content is its target's name, and a submodule's is its commit id.
 */
export function digestFiles(files: { path: string; mode: string; content: Buffer }[]): Subject[] {
  return files.map(({ path, mode, content }) => ({
    name: path,
    digest: { sha256: hash("sha256", content) },
    annotations: { mode },
  }));
}
