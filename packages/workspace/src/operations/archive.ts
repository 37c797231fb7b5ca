import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";
import type { LocalRepository } from "../local.ts";
import type { CommitId, TreeEntry } from "../types.ts";
import { listFiles } from "./files.ts";

const MOST_FILES = 200;
const MOST_BYTES = 2 * 1024 * 1024;

// A name that is not UTF-8 has lost its bytes in the listing.
const isPlain = ({ path, mode }: TreeEntry) => mode.startsWith("100") && !path.includes("\uFFFD");

/** The archive of a few plain files, which is made sooner than git starts. Any other tree is left to git. */
export async function smallArchive(local: LocalRepository, commit: CommitId): Promise<Buffer | undefined> {
  const files = await listFiles(local, commit);
  if (files.length > MOST_FILES || !files.every(isPlain)) return undefined;
  if (files.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_BYTES) return undefined;
  const loaded = await Promise.all(files.map(async (file) => ({ ...file, ...(await local.read(file.oid)) })));
  const archive = pack();
  for (const { path, mode, body } of loaded)
    archive.entry({ name: path, mode: mode === "100755" ? 0o755 : 0o644 }, body);
  archive.finalize();
  return buffer(archive as AsyncIterable<Buffer>);
}
