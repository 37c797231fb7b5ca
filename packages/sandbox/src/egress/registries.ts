import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { getCACertificates } from "node:tls";
import type { Environment } from "@floorforge/contracts";
import { parse } from "ini";

type Values = Record<string, unknown>;

export const readText = (path: string | undefined) => (path ? readFile(path, "utf8").catch(() => "") : "");
const readIni = async (path: string | undefined): Promise<Values> => parse(await readText(path));

/** The registries that the host's npm, pip and Go are set to use, as variables for a sandbox, without credentials. */
export async function registrySettings(env: Environment): Promise<Record<string, string>> {
  const home = (...parts: string[]) => env.HOME && join(env.HOME, ...parts);
  const config = (...parts: string[]) =>
    env.XDG_CONFIG_HOME ? join(env.XDG_CONFIG_HOME, ...parts) : home(".config", ...parts);
  const macConfig = (...parts: string[]) => home("Library", "Application Support", ...parts);

  const npm = await readIni(env.NPM_CONFIG_USERCONFIG ?? home(".npmrc"));
  const pipFiles = ["/etc/pip.conf", home(".pip/pip.conf"), macConfig("pip/pip.conf"), config("pip/pip.conf")];
  const pipSections = await Promise.all([...pipFiles, env.PIP_CONFIG_FILE].map(readIni));
  const pip: Values = Object.assign({}, ...pipSections.flatMap((file) => [file.global, file.install]));
  const go = { ...(await readIni(macConfig("go/env"))), ...(await readIni(env.GOENV ?? config("go/env"))) };
  const scopes = Object.entries(npm).filter(([key]) => /^@[\w.-]+:registry$/.test(key));

  const found: Values = {
    npm_config_registry: env.npm_config_registry ?? env.NPM_CONFIG_REGISTRY ?? npm.registry,
    npm_config_omit_lockfile_registry_resolved: npm["omit-lockfile-registry-resolved"],
    ...Object.fromEntries(scopes),
    PIP_INDEX_URL: env.PIP_INDEX_URL ?? pip["index-url"],
    PIP_EXTRA_INDEX_URL: env.PIP_EXTRA_INDEX_URL ?? pip["extra-index-url"],
    PIP_TRUSTED_HOST: env.PIP_TRUSTED_HOST ?? pip["trusted-host"],
    ...Object.fromEntries(["GOPROXY", "GOSUMDB", "GONOSUMDB", "GOPRIVATE"].map((key) => [key, env[key] ?? go[key]])),
  };
  return Object.fromEntries(
    Object.entries(found).flatMap(([name, value]) => (value ? [[name, withoutCredentials(String(value))]] : [])),
  );
}

const URLS = /https?:\/\/[^\s,|"<]+/g;

export const withoutCredentials = (value: string) => value.replace(/\/\/[^/\s]*@/g, "//").replace(/\?[^\s,|]*/g, "");

/** Each registry's `host:port`. */
export const hostsIn = (settings: string[]): string[] =>
  settings
    .flatMap((value) => value.match(URLS) ?? [])
    .flatMap((text) => URL.parse(text) ?? [])
    .map((url) => `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`);

/** The usual authorities and the host's own. Only certificates are taken: a PEM file may hold a key as well. */
export async function certificateBundle(env: Environment): Promise<Buffer> {
  const files = await Promise.all([env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS].map(readText));
  const own = files.join("\n").match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  const all = [...getCACertificates("bundled"), ...getCACertificates("system"), ...own];
  return Buffer.from(`${[...new Set(all.map((pem) => pem.trim()))].join("\n")}\n`);
}
