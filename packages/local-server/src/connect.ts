import { Api } from "@floorforge/client";
import { InputError } from "@floorforge/contracts/errors";
import { apiToken } from "@floorforge/service/token";
import type { Caller } from "./caller.ts";
import { differenceFrom, ensureLocalServer, reviveLocalServer } from "./ensure.ts";
import { type Installation, loadInstallation } from "./home.ts";
import { answers, httpTransport } from "./http.ts";
import { savedLogin } from "./saved-login.ts";
import { localUrl, runningServer } from "./server-record.ts";

export type Connection = Installation & {
  api: Api;
  /** Lets the local server be replaced again. Exiting does the same. */
  release?(): void;
};

/** `subject` says where the text came from. */
export function gatewayUrl(text: string, subject: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, "");
  throw new InputError(`${subject}: must be an address such as http://127.0.0.1:7420`);
}

export const remoteUrl = ({ env, settings }: Installation): string | undefined =>
  env.FORGE_URL ? gatewayUrl(env.FORGE_URL, "Wrong setting: FORGE_URL") : savedLogin(settings.home)?.url;

/** A saved token goes only to the gateway that it was saved for. FORGE_TOKEN comes first if FORGE_URL is set too. */
export function remoteToken({ env, settings }: Installation, url: string): string {
  const saved = env.FORGE_URL && settings.token ? undefined : savedLogin(settings.home);
  return saved?.url === url ? saved.token : apiToken(settings);
}

async function requireModelKeys(installation: Installation): Promise<void> {
  // A server that the user started has keys of its own.
  const server = runningServer(installation.settings.home);
  if (server ? !server.managed && differenceFrom(server, installation) : await answers(localUrl(installation.settings)))
    return;
  const { missingKeysHere } = await import("./missing-keys.ts");
  const missing = missingKeysHere(installation);
  if (missing) throw new InputError(`${missing}. \`floorforge demo\` needs no key.`);
}

/** The gateway at FORGE_URL or from `login`, or else the local one. With `needsModels`, a missing key is refused first. */
export async function connect(caller: Caller, { needsModels = false } = {}): Promise<Connection> {
  const installation = loadInstallation();
  const url = remoteUrl(installation);
  if (url) return { ...installation, api: new Api(httpTransport({ url, token: remoteToken(installation, url) })) };
  if (needsModels) await requireModelKeys(installation);
  const { endpoint, use } = await ensureLocalServer(installation, caller);
  // A server that the user started is theirs to start again: ours would take its port.
  const ours = runningServer(installation.settings.home)?.managed;
  const revive = ours && (async () => httpTransport(await reviveLocalServer(installation, caller)));
  return { ...installation, api: new Api(httpTransport(endpoint), { revive }), release: use?.release };
}
