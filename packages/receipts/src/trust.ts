import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@floorforge/contracts";
import { ownPublicKey, type PublicKey, parsePublicKey, writeWhole } from "./keys.ts";

const MIN_ID_LENGTH = 8;
const trustedDir = (home: string) => join(home, "keys", "trusted");

/** This installation's own key, if it has one, and then those that the user added. */
export async function trustedKeys(home: string): Promise<PublicKey[]> {
  const own = await ownPublicKey(home);
  const keys = [...(own ? [own] : []), ...(await addedKeys(home)).map(({ key }) => key)];
  return [...new Map(keys.map((key) => [key.id, key])).values()];
}

export async function trustKey(home: string, pem: string | Buffer): Promise<PublicKey> {
  const key = parsePublicKey(pem, "That");
  await writeWhole(join(trustedDir(home), `${key.id}.pem`), key.pem, 0o644);
  return key;
}

/** Takes the id of an added key, or a start of it that no other shares. */
export async function untrustKey(home: string, id: string): Promise<PublicKey> {
  if (id.length < MIN_ID_LENGTH) throw new InputError(`Give at least ${MIN_ID_LENGTH} characters of the key's id.`);
  const isNamed = (key?: PublicKey) => key?.id.startsWith(id.toLowerCase());
  if (isNamed(await ownPublicKey(home))) throw new InputError("This installation always trusts its own key.");
  const matches = (await addedKeys(home)).filter(({ key }) => isNamed(key));
  const key = matches[0]?.key;
  if (!key) throw new InputError(`No trusted key has the id ${id}.`);
  if (matches.some((match) => match.key.id !== key.id)) throw new InputError(`Several keys' ids start with ${id}.`);
  await Promise.all(matches.map(({ path }) => rm(path)));
  return key;
}

async function addedKeys(home: string): Promise<{ path: string; key: PublicKey }[]> {
  const dir = trustedDir(home);
  const names = existsSync(dir) ? await readdir(dir) : [];
  const paths = names.filter((name) => /\.pem$/i.test(name)).map((name) => join(dir, name));
  return Promise.all(paths.map(async (path) => ({ path, key: parsePublicKey(await readFile(path), path) })));
}
