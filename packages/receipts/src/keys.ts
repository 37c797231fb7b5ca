import { createPrivateKey, createPublicKey, generateKeyPairSync, hash, type KeyObject, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, LastingFault } from "@floorforge/contracts";

/** `id` is the SHA-256 of the key's DER form. */
export type PublicKey = { id: string; pem: string };
export type SigningKey = PublicKey & { privateKey: KeyObject };

const privateKeyPath = (home: string) => join(home, "keys", "signing.pem");
const publicKeyPath = (home: string) => join(home, "keys", "signing.pub.pem");

/** This installation's key, made on first use. */
export async function loadSigningKey(home: string): Promise<SigningKey> {
  const path = privateKeyPath(home);
  if (!existsSync(path)) await generateKeyFile(path);
  const privateKey = attempt(createPrivateKey, await readFile(path));
  if (privateKey?.asymmetricKeyType !== "ed25519") {
    throw new LastingFault(`${path} is not an Ed25519 private key. Restore it, or delete it to have a new one made.`);
  }
  const publicKey = describe(createPublicKey(privateKey));
  const published = await ownPublicKey(home).catch(() => undefined);
  if (published?.id !== publicKey.id) await writeWhole(publicKeyPath(home), publicKey.pem, 0o644);
  return { ...publicKey, privateKey };
}

/** Undefined until `loadSigningKey` has run. It never reads the private key. */
export async function ownPublicKey(home: string): Promise<PublicKey | undefined> {
  const path = publicKeyPath(home);
  return existsSync(path) ? parsePublicKey(await readFile(path), path) : undefined;
}

export function parsePublicKey(pem: string | Buffer, source: string): PublicKey {
  // Windows PowerShell saves UTF-16, which for ASCII text only adds NULs.
  const text = pem.toString().replaceAll("\0", "");
  if (text.includes("PRIVATE KEY")) throw new InputError(`${source} is a private key. Give its public half.`);
  const blocks = [...text.matchAll(/-----BEGIN PUBLIC KEY-----([^-]*)-----END PUBLIC KEY-----/g)];
  if (blocks.length > 1) throw new InputError(`${source} holds several keys. Give one at a time.`);
  const der = Buffer.from(blocks[0]?.[1] ?? "", "base64");
  const key = attempt((key: Buffer) => createPublicKey({ key, format: "der", type: "spki" }), der);
  if (key?.asymmetricKeyType !== "ed25519") throw new InputError(`${source} is not an Ed25519 public key in PEM form.`);
  return describe(key);
}

/** Readers see the whole file or none. */
export async function writeWhole(path: string, text: string, mode: number, place = rename): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, text, { mode, flush: true });
    await place(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A link, unlike a rename, fails if the name is taken: of several processes, the first wins and all use its key. */
async function generateKeyFile(path: string): Promise<void> {
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  await writeWhole(path, pem, 0o600, link).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
  });
}

function describe(key: KeyObject): PublicKey {
  const id = hash("sha256", key.export({ type: "spki", format: "der" }));
  return { id, pem: key.export({ type: "spki", format: "pem" }).toString() };
}

function attempt(parse: (bytes: Buffer) => KeyObject, bytes: Buffer): KeyObject | undefined {
  try {
    return parse(bytes);
  } catch {
    return undefined;
  }
}
