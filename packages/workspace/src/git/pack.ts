// The format is gitformat-pack(5), version 2, without deltas: such packs can be joined end to end.
import { createHash } from "node:crypto";
import { compress, type GitObject } from "./objects.ts";

const TYPE_CODES = { commit: 1, tree: 2, blob: 3 };
const HEADER_BYTES = 12;
const CHECKSUM_BYTES = 20;

export async function packEntry({ type, body }: GitObject): Promise<Buffer> {
  const header: number[] = [];
  let byte = (TYPE_CODES[type] << 4) | (body.length & 0x0f);
  for (let rest = body.length >>> 4; rest > 0; rest >>>= 7) {
    header.push(byte | 0x80);
    byte = rest & 0x7f;
  }
  return Buffer.concat([Buffer.from([...header, byte]), await compress(body)]);
}

export function makePack(entries: Buffer[], objectCount = entries.length): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, "PACK");
  header.writeUInt32BE(2, 4);
  header.writeUInt32BE(objectCount, 8);
  const checksum = entries.reduce((hash, entry) => hash.update(entry), createHash("sha1").update(header));
  return Buffer.concat([header, ...entries, checksum.digest()]);
}

export function joinPacks(packs: Buffer[]): Buffer {
  return makePack(
    packs.map((pack) => pack.subarray(HEADER_BYTES, -CHECKSUM_BYTES)),
    packs.reduce((count, pack) => count + pack.readUInt32BE(8), 0),
  );
}
