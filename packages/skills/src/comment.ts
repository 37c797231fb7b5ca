import type { Envelope } from "@floorforge/receipts";

const START = "\n<!-- floorforge:provenance ";
const END = " -->\n";

/** The last line of a signed SKILL.md. */
export const commentOf = (envelope: Envelope): string => START + JSON.stringify(envelope) + END;

/** The part of SKILL.md that is signed, and the comment with all that follows it. */
export function splitManifest(manifest: Buffer): { signed: Buffer; comment: string; envelope: string } | undefined {
  const at = manifest.lastIndexOf(START);
  if (at < 0) return undefined;
  const comment = manifest.subarray(at).toString();
  return { signed: manifest.subarray(0, at), comment, envelope: comment.slice(START.length).split(" -->")[0] ?? "" };
}

/**
 * The comment that this signer would have written. DSSE lets an envelope's key id, spacing and base64 vary, but here
 * it lies in a file that agents read, where no byte may go unsigned.
 */
export function canonicalComment({ payload, payloadType, signatures }: Envelope, keyid: string): string {
  const plain = (base64 = "") => Buffer.from(base64, "base64").toString("base64");
  return commentOf({ payload: plain(payload), payloadType, signatures: [{ keyid, sig: plain(signatures[0]?.sig) }] });
}
