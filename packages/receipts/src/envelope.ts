import { sign, verify } from "node:crypto";
import { describeIssues } from "@floorforge/contracts";
import { z } from "zod";
import type { PublicKey, SigningKey } from "./keys.ts";
import { type Subject, subjectSchema } from "./subjects.ts";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";
const MAX_SIGNATURES = 16;

/** Either alphabet, as DSSE asks, but without the stray characters and bits that Node would let through. */
const base64 = z.string().refine((text) => {
  const unpadded = text
    .replace(/={1,2}$/, "")
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return Buffer.from(text, "base64").toString("base64url") === unpadded;
}, "not base64");

const envelopeSchema = z.object({
  payload: base64,
  payloadType: z.literal(PAYLOAD_TYPE),
  signatures: z
    .array(z.object({ keyid: z.string().optional(), sig: base64 }))
    .min(1)
    .max(MAX_SIGNATURES),
});
const statementSchema = z.object({
  _type: z.literal(STATEMENT_TYPE),
  subject: z.array(subjectSchema),
  predicateType: z.string(),
  predicate: z.unknown(),
});

export type Envelope = z.infer<typeof envelopeSchema>;
export type Statement = z.infer<typeof statementSchema>;
export type OpenedEnvelope =
  | { ok: true; statement: Statement; signer: PublicKey }
  | { ok: false; problem: "malformed" | "unknown-signer" | "bad-signature"; message: string };

export function signStatement(
  { subjects, predicateType, predicate }: { subjects: Subject[]; predicateType: string; predicate: object },
  key: SigningKey,
): Envelope {
  const statement: Statement = { _type: STATEMENT_TYPE, subject: subjects, predicateType, predicate };
  const payload = Buffer.from(JSON.stringify(statement));
  const sig = sign(null, signedBytes(payload), key.privateKey).toString("base64");
  return { payload: payload.toString("base64"), payloadType: PAYLOAD_TYPE, signatures: [{ keyid: key.id, sig }] };
}

/** Gives out the statement only if a trusted key signed it. The caller still checks its `predicateType`. */
export function openEnvelope(json: string | Buffer, trusted: PublicKey[]): OpenedEnvelope {
  try {
    const { payload, signatures } = envelopeSchema.parse(JSON.parse(json.toString().trim()));
    const bytes = Buffer.from(payload, "base64");
    const signed = signedBytes(bytes);
    const signer = trusted.find(({ pem }) =>
      signatures.some(({ sig }) => verify(null, signed, pem, Buffer.from(sig, "base64"))),
    );
    if (!signer) return unverified(signatures, trusted);
    return { ok: true, statement: statementSchema.parse(JSON.parse(bytes.toString())), signer };
  } catch (error) {
    const reason = error instanceof z.ZodError ? describeIssues(error) : "it is not JSON";
    if (!(error instanceof z.ZodError || error instanceof SyntaxError)) throw error;
    return { ok: false, problem: "malformed", message: `The receipt is malformed: ${reason}.` };
  }
}

/** A key id is not signed, so it only ever chooses the wording. */
function unverified(signatures: Envelope["signatures"], trusted: PublicKey[]): OpenedEnvelope {
  if (signatures.some(({ keyid }) => trusted.some(({ id }) => id === keyid))) {
    return {
      ok: false,
      problem: "bad-signature",
      message: "Bad signature: the receipt was changed after it was signed.",
    };
  }
  const claimed = signatures[0]?.keyid?.match(/^[0-9a-f]{64}$/)?.[0];
  const message = `Unknown signer: the receipt's key${claimed ? ` (${claimed})` : ""} is not trusted here.`;
  return { ok: false, problem: "unknown-signer", message };
}

/** DSSE's pre-authentication encoding. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
