import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { FileMode } from "@floorforge/workspace";
import type { Signed } from "./verifiers.ts";

/** The files that the receipt covers, and nothing else from the folder. A submodule has no content of its own. */
export const signedFiles = ({ folder, statement }: Signed): { path: string; mode: FileMode; content: Buffer }[] =>
  statement.subject
    .filter(({ annotations }) => annotations.mode !== "160000")
    .map(({ name, annotations: { mode } }) => ({
      path: name,
      mode: mode as FileMode,
      content: mode === "120000" ? readlinkSync(join(folder, name), "buffer") : readFileSync(join(folder, name)),
    }));
