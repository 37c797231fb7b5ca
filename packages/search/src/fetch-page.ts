import { InputError } from "@floorforge/contracts";
import { admit, type EgressPolicy, isListed } from "@floorforge/sandbox/egress";
import { getProxyForUrl } from "proxy-from-env";
import { causeOf } from "./cause.ts";
import { webAddress } from "./hits.ts";

const MOST_REDIRECTS = 5;
const MOST_MEGABYTES = 2;
const PATIENCE_MS = 30_000;
const REDIRECTS = [301, 302, 303, 307, 308];

export type Page = { url: string; contentType: string; body: Buffer };

/** Gets a page under the sandbox proxy's address rule, judging every redirect anew. Any failure is an InputError. */
export async function fetchPage(address: string, policy: EgressPolicy, stop: AbortSignal): Promise<Page> {
  const signal = AbortSignal.any([stop, AbortSignal.timeout(PATIENCE_MS)]);
  let url = checked(address);
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const answer = await get(url, policy, signal);
      if (!(answer instanceof URL)) return answer;
      url = answer;
    }
  } catch (error) {
    stop.throwIfAborted();
    if (error instanceof InputError) throw error;
    const reason = signal.aborted ? `it took over ${PATIENCE_MS / 1000} s` : causeOf(error);
    throw new InputError(`${url.host} could not be read: ${reason}.`);
  }
  throw new InputError(`The address redirects more than ${MOST_REDIRECTS} times.`);
}

function checked(address: string, base?: URL): URL {
  const url = webAddress(address, base);
  if (!url) throw new InputError("Only http:// and https:// addresses can be fetched.");
  if (url.username || url.password) throw new InputError("An address with a user name or password is not fetched.");
  return url;
}

/** Judges the address, and gives the way there. */
async function dispatcherFor(url: URL, policy: EgressPolicy) {
  const { Agent, ProxyAgent } = await import("undici");
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  const proxy = getProxyForUrl(url.href);
  // A listed host is admitted wherever it is, and often only the proxy can resolve it.
  if (proxy && isListed(policy.allow ?? [], url.hostname, port)) return new ProxyAgent(proxy);
  const refusal = (reason: string) => new InputError(`${url.host} may not be fetched: ${reason}.`);
  const lookup = await admit(url.hostname, port, policy).catch((error: unknown) => {
    // The proxy might resolve it to a private address.
    throw proxy
      ? refusal(
          "its name does not resolve here, so it is not known to be public. The user can list it in FORGE_EGRESS_ALLOW",
        )
      : error;
  });
  if (!lookup) throw refusal(policy.allow ? "it is not in FORGE_EGRESS_ALLOW" : "its address is not public");
  // Without a proxy, it connects to the very addresses that were judged, whatever the name resolves to by now.
  return proxy ? new ProxyAgent(proxy) : new Agent({ connect: { lookup } });
}

/** The page, or the address that it redirects to. */
async function get(url: URL, policy: EgressPolicy, signal: AbortSignal): Promise<Page | URL> {
  const { fetch } = await import("undici");
  const dispatcher = await dispatcherFor(url, policy);
  try {
    const headers = { "user-agent": "Floorforge" };
    const response = await fetch(url, { dispatcher, signal, headers, redirect: "manual" });
    const location = response.headers.get("location");
    if (location && REDIRECTS.includes(response.status)) return checked(location, url);
    if (!response.ok) throw new InputError(`${url.host} answered with HTTP status ${response.status}.`);
    const body = await bounded(response.body ?? []);
    return { url: url.href, contentType: response.headers.get("content-type") ?? "", body };
  } finally {
    await dispatcher.destroy();
  }
}

async function bounded(stream: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * 2 ** 20) throw new InputError(`The page is over the limit of ${MOST_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
