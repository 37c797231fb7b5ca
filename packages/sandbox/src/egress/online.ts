import { posix } from "node:path";
import type { HostRulings } from "@floorforge/contracts";
import type { Box } from "../box/box.ts";
import { checkWritten } from "../box/files.ts";
import type { Context } from "../context.ts";
import { type Registries, setupGate } from "./gate.ts";
import { JAVA_OPTIONS, JAVA_TRUST, trustStore } from "./java.ts";
import { mirrorFiles } from "./mirrors.ts";
import { type HostLog, serveProxy } from "./proxy.ts";
import { certificateBundle, hostsIn, registrySettings } from "./registries.ts";
import { RELAY_PORT } from "./relay.ts";

const CERTIFICATES = "/tmp/.certificates.pem";
const NPMRC = "/tmp/.npmrc";
const PROXY_VARIABLES = [
  "HTTP_PROXY",
  "HTTPS_PROXY",
  "http_proxy",
  "https_proxy",
  "YARN_HTTP_PROXY",
  "YARN_HTTPS_PROXY",
];
/** A goal would otherwise stop to ask about the hosts of install statistics. */
const QUIET = { DO_NOT_TRACK: "1", SCARF_ANALYTICS: "false", CHECKPOINT_DISABLE: "1", YARN_ENABLE_TELEMETRY: "0" };
const CERTIFICATE_VARIABLES = [
  "SSL_CERT_FILE",
  "NODE_EXTRA_CA_CERTS",
  "PIP_CERT",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "CARGO_HTTP_CAINFO",
];

/** Connects an online box to the proxy, and gives the variables that lead package managers there. */
export async function goOnline(
  box: Box,
  { env, settings }: Context,
  { defaults, rulings }: Pick<Registries, "defaults"> & { rulings?: HostRulings | undefined },
  log: HostLog,
): Promise<Record<string, string>> {
  if (!box.cell.relay) throw new Error("This sandbox was started offline.");
  const registries = await registrySettings(env);
  const mirrors = await mirrorFiles(env);
  await serveProxy(
    box.cell.relay,
    setupGate(settings, { configured: hostsIn(Object.values({ ...registries, ...mirrors })), defaults }, rulings),
    log,
  );

  // A scope's registry has no name that a shell can export, so it goes into a file.
  const isScope = ([name]: [string, string]) => name.startsWith("@");
  const scopes = Object.entries(registries).filter(isScope);
  const certificates = await certificateBundle(env);
  const files = {
    [CERTIFICATES]: certificates,
    [JAVA_TRUST]: trustStore(certificates),
    [NPMRC]: Buffer.from(scopes.map(([scope, url]) => `${scope}=${url}\n`).join("")),
    ...Object.fromEntries(Object.entries(mirrors).map(([path, text]) => [`~/${path}`, Buffer.from(text)])),
  };
  for (const [path, data] of Object.entries(files)) {
    checkWritten(await box.ask(`mkdir -p ${posix.dirname(path)}; head -c ${data.length} >${path}`, { data }));
  }
  return Object.fromEntries([
    ...Object.entries(registries).filter((entry) => !isScope(entry)),
    ...PROXY_VARIABLES.map((name) => [name, `http://127.0.0.1:${RELAY_PORT}`]),
    ...CERTIFICATE_VARIABLES.map((name) => [name, CERTIFICATES]),
    ["npm_config_globalconfig", NPMRC],
    ["JAVA_TOOL_OPTIONS", JAVA_OPTIONS],
    ...(registries.PIP_INDEX_URL ? [["UV_DEFAULT_INDEX", registries.PIP_INDEX_URL]] : []),
    ...Object.entries(QUIET),
  ]);
}
