import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import type { StoredSkill } from "@floorforge/contracts";
import { pack } from "tar-stream";
import { permissionsOf } from "./files.ts";

/** A .tar.gz of the skill's folder. Unlike many zip tools, tar keeps the script executable, which is signed too. */
export async function archiveOf({ provenance, files }: StoredSkill): Promise<Buffer> {
  const archive = pack();
  const mtime = new Date(provenance.forgedAt);
  for (const file of files) {
    archive.entry({ name: `${provenance.name}/${file.path}`, mode: permissionsOf(file), mtime }, file.content);
  }
  archive.finalize();
  return gzipSync(await buffer(archive as AsyncIterable<Buffer>));
}
