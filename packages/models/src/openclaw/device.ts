import { createHash, createPublicKey, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LastingFault, messageOf } from "@floorforge/contracts";
import type { DeviceIdentity, GatewayClientHostDeps } from "@openclaw/gateway-client";

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");
const rawPublicKey = (pem: string) => createPublicKey(pem).export({ format: "jwk" }).x ?? "";

/** Other services may read the file at any moment, so it appears whole. */
function publish(path: string, content: string | Buffer, place: (draft: string, path: string) => void): void {
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, content, { mode: 0o600 });
  try {
    place(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function identityIn(folder: string): DeviceIdentity {
  const path = join(folder, "device.pem");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(path)) {
      // A link never replaces a file: of several services that start at once, the first one's key stays.
      publish(path, generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }), linkSync);
    }
    const privateKeyPem = readFileSync(path, "utf8");
    const publicKeyPem = createPublicKey(privateKeyPem).export({ type: "spki", format: "pem" }).toString();
    return { deviceId: sha256(Buffer.from(rawPublicKey(publicKeyPem), "base64url")), privateKeyPem, publicKeyPem };
  } catch (error) {
    throw new LastingFault(`The OpenClaw device key ${path} cannot be used: repair or delete it (${messageOf(error)})`);
  }
}

/** This installation's Ed25519 identity, and the token that the gateway at `url` issued to it. */
export function deviceFor(
  home: string,
  url: string,
): { deviceIdentity: DeviceIdentity; hostDeps: GatewayClientHostDeps } {
  const folder = join(home, "openclaw");
  const tokenPath = join(folder, `${sha256(url).slice(0, 16)}.token`);
  return {
    deviceIdentity: identityIn(folder),
    hostDeps: {
      signDevicePayload: (privateKeyPem, payload) =>
        sign(null, Buffer.from(payload), privateKeyPem).toString("base64url"),
      publicKeyRawBase64UrlFromPem: rawPublicKey,
      loadDeviceAuthToken: () => (existsSync(tokenPath) ? { token: readFileSync(tokenPath, "utf8") } : null),
      storeDeviceAuthToken: ({ token }) => publish(tokenPath, token, renameSync),
      clearDeviceAuthToken: () => rmSync(tokenPath, { force: true }),
    },
  };
}
