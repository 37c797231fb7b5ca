import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { type Statement, storedForms } from "@floorforge/receipts";
import type { FileMode } from "@floorforge/workspace";

export type SignedFile = { path: string; mode: FileMode; content: Buffer };

/** The files that the receipt covers, as it has them, and nothing else. A submodule has no content of its own. */
export async function signedFiles(folder: string, statement: Statement): Promise<SignedFile[]> {
  const subjects = statement.subject.filter(({ annotations }) => annotations.mode !== "160000");
  const stored = await storedForms(folder, subjects);
  return subjects.map(({ name, annotations: { mode } }) => ({
    path: name,
    mode: mode as FileMode,
    content:
      mode === "120000"
        ? readlinkSync(join(folder, name), "buffer")
        : (stored.get(name) ?? readFileSync(join(folder, name))),
  }));
}
