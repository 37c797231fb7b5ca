import { createPublicKey, generateKeyPairSync } from "node:crypto";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crypto, dsse } from "@sigstore/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  digestFiles,
  loadSigningKey,
  openEnvelope,
  ownPublicKey,
  signStatement,
  trustedKeys,
  trustKey,
  untrustKey,
} from "../src/index.ts";
import { tempDir } from "./setup.ts";

async function signed() {
  const home = tempDir();
  const key = await loadSigningKey(home);
  const subjects = digestFiles([{ path: "é.js", mode: "100644", content: Buffer.from("1") }]);
  const envelope = signStatement({ subjects, predicateType: "urn:test", predicate: { goal: "naïve ???>>>" } }, key);
  return { home, key, subjects, envelope, json: JSON.stringify(envelope), trusted: await trustedKeys(home) };
}

test("racing first uses agree on one private key", async () => {
  const home = join(tempDir(), "new");
  expect(await ownPublicKey(home)).toBeUndefined();
  const keys = await Promise.all(Array.from({ length: 12 }, () => loadSigningKey(home)));
  expect([...new Set(keys.map(({ id }) => id))]).toEqual([(await ownPublicKey(home))?.id]);
  expect(statSync(join(home, "keys/signing.pem")).mode & 0o777).toBe(0o600);
});

test("a damaged key is reported, never replaced", async () => {
  const { home } = await signed();
  writeFileSync(join(home, "keys/signing.pem"), "junk");
  await expect(loadSigningKey(home)).rejects.toThrow(/signing\.pem is not an Ed25519/);
});

test("an envelope opens, also when saved on Windows or in the URL-safe alphabet", async () => {
  const { envelope, json, trusted, subjects, key } = await signed();
  const urlSafe = { ...envelope, payload: Buffer.from(envelope.payload, "base64").toString("base64url") };
  for (const text of [json, `\ufeff${json}\r\n`, JSON.stringify(urlSafe)]) {
    expect(openEnvelope(text, trusted)).toMatchObject({ statement: { subject: subjects }, signer: { id: key.id } });
  }
});

test("Sigstore's DSSE code verifies our envelope", async () => {
  const { envelope, key } = await signed();
  const bytes = dsse.preAuthEncoding(envelope.payloadType, Buffer.from(envelope.payload, "base64"));
  const signature = Buffer.from(envelope.signatures[0]?.sig ?? "", "base64");
  expect(crypto.verify(bytes, createPublicKey(key.pem), signature)).toBe(true);
});

test("each problem is named", async () => {
  const { envelope, json, trusted } = await signed();
  expect(openEnvelope(json, [])).toMatchObject({ problem: "unknown-signer" });
  expect(openEnvelope(JSON.stringify({ ...envelope, payload: "e30=" }), trusted)).toMatchObject({
    problem: "bad-signature",
  });
  for (const text of ["", "null", json.slice(1), JSON.stringify({ ...envelope, signatures: [] })]) {
    expect(openEnvelope(text, trusted)).toMatchObject({ problem: "malformed" });
  }
});

test("changing any byte of the payload, its type or the signature fails", async () => {
  const { envelope, trusted } = await signed();
  const part = fc.constantFrom("payload", "payloadType", "sig");
  const property = fc.property(part, fc.nat(), fc.integer({ min: 1, max: 255 }), (name, at, flip) => {
    const alter = (field: string, text: string, encoding: BufferEncoding) => {
      const bytes = Buffer.from(text, encoding);
      if (field === name) bytes[at % bytes.length] ^= flip;
      return bytes.toString(encoding);
    };
    const altered = {
      payload: alter("payload", envelope.payload, "base64"),
      payloadType: alter("payloadType", envelope.payloadType, "latin1"),
      signatures: envelope.signatures.map(({ keyid, sig }) => ({ keyid, sig: alter("sig", sig, "base64") })),
    };
    expect(openEnvelope(JSON.stringify(altered), trusted).ok).toBe(false);
  });
  await fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each(["utf8", "utf16le"] as const)(
  "a key saved on Windows as %s is trusted until it is removed",
  async (encoding) => {
    const { json, key } = await signed();
    const home = tempDir();
    await trustKey(home, Buffer.from(`\ufeff${key.pem.replaceAll("\n", "\r\n")}`, encoding));
    expect(openEnvelope(json, await trustedKeys(home)).ok).toBe(true);
    await untrustKey(home, key.id.slice(0, 12));
    expect(openEnvelope(json, await trustedKeys(home))).toMatchObject({ problem: "unknown-signer" });
    await expect(untrustKey(home, key.id)).rejects.toThrow(/No trusted key/);
  },
);

test("only Ed25519 public keys can be trusted", async () => {
  const { home, key } = await signed();
  const otherKind = generateKeyPairSync("x25519").publicKey.export({ type: "spki", format: "pem" });
  await expect(trustKey(home, otherKind)).rejects.toThrow(/not an Ed25519/);
  await expect(trustKey(home, "junk")).rejects.toThrow(/not an Ed25519/);
  await expect(trustKey(home, key.privateKey.export({ type: "pkcs8", format: "pem" }))).rejects.toThrow(/private key/);
});
