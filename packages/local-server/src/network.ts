import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Environment } from "@floorforge/contracts";
import { InputError, messageOf } from "@floorforge/contracts/errors";

const THIS_MACHINE = "localhost,127.0.0.1,[::1]";

// Loaded only when needed, which keeps quick commands quick.
const require = createRequire(import.meta.url);

const either = (env: Environment, name: string) => env[name.toLowerCase()]?.trim() || env[name]?.trim() || undefined;

function proxyIn(env: Environment, name: string): string | undefined {
  const given = either(env, name);
  if (!given) return undefined;
  const url = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new InputError(`Wrong setting: ${name} must be an http:// or https:// address, such as http://proxy:3128`);
}

function useProxies(env: Environment): Environment {
  const proxies = { HTTPS_PROXY: proxyIn(env, "HTTPS_PROXY"), HTTP_PROXY: proxyIn(env, "HTTP_PROXY") };
  if (!proxies.HTTPS_PROXY && !proxies.HTTP_PROXY) return {};
  const direct = new Set(
    [either(env, "NO_PROXY"), THIS_MACHINE]
      .join(",")
      .split(/[\s,]+/)
      .filter(Boolean),
  );
  const named = Object.entries({ ...proxies, NO_PROXY: direct.has("*") ? "*" : [...direct].join(",") });
  const inForce = Object.fromEntries(
    named.flatMap(([name, value]) =>
      value
        ? [
            [name, value],
            [name.toLowerCase(), value],
          ]
        : [],
    ),
  );
  // Some libraries, and the programs that are started from here, read these themselves.
  Object.assign(process.env, inForce);
  (require("node:http") as typeof import("node:http")).setGlobalProxyFromEnv();
  // Loaded later, as for web_fetch, undici would put a direct dispatcher in place of the one that Node has just set.
  const { EnvHttpProxyAgent, setGlobalDispatcher }: typeof import("undici") = require("undici");
  setGlobalDispatcher(new EnvHttpProxyAgent());
  return inForce;
}

/** Node reads this variable only as it starts, so one from the settings file is applied here. */
function useCertificates({ NODE_EXTRA_CA_CERTS: file }: Environment): void {
  if (!file || process.env.NODE_EXTRA_CA_CERTS === file) return;
  const tls: typeof import("node:tls") = require("node:tls");
  try {
    const added = readFileSync(file, "utf8").match(/-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----/gs);
    if (!added) throw new Error("it holds none");
    tls.setDefaultCACertificates([...tls.getCACertificates(), ...added]);
  } catch (error) {
    throw new InputError(
      `Wrong setting: NODE_EXTRA_CA_CERTS must name a file of PEM certificates (${messageOf(error)})`,
    );
  }
  process.env.NODE_EXTRA_CA_CERTS = file;
}

/** Makes this process's outgoing HTTP trust the extra certificates and use the proxies. Gives those as they now stand. */
export function useNetworkSettings(env: Environment): Environment {
  useCertificates(env);
  return useProxies(env);
}
