import { join } from "node:path";
import type { Api } from "@floorforge/client";
import type { Connection } from "@floorforge/local-server";
import { writePrivateFile } from "@floorforge/local-server";
import { type PublicKey, parsePublicKey, trustedKeys } from "@floorforge/receipts";

async function gatewayKeys(api: Api): Promise<PublicKey[]> {
  const { keys } = await api.signers();
  return keys.map(({ pem }) => parsePublicKey(pem, "The gateway's key"));
}

/** For a skill that comes from the gateway, its own notary's keys count too. */
export const keysFor = async ({ api, settings }: Connection): Promise<PublicKey[]> => [
  ...(await trustedKeys(settings.home)),
  ...(await gatewayKeys(api)),
];

/** `verify DIR` asks no gateway, so it accepts another machine's key only once the user has said so. These files hold the keys to trust. */
export async function untrustedKeyFiles(
  { api, settings }: Connection,
  isSigner = (_id: string) => true,
): Promise<string[]> {
  const trusted = new Set((await trustedKeys(settings.home)).map(({ id }) => id));
  const unknown = (await gatewayKeys(api)).filter(({ id }) => isSigner(id) && !trusted.has(id));
  return unknown.map(({ id, pem }) => {
    const file = join(settings.home, "keys", "seen", `${id.slice(0, 16)}.pem`);
    writePrivateFile(file, pem);
    return file;
  });
}
