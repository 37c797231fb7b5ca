import { isIP } from "node:net";
import type { Request } from "express";
import { Problem } from "../problems.ts";

/**
 * The address at which a browser sees the gateway. A page that rebinds its own host name to this machine still
 * sends that name, so the only names accepted are `localhost` and the public one.
 */
export function browserOrigin(request: Request, publicUrl: URL | undefined): URL {
  const asked = URL.parse(`http://${request.get("host")}`);
  // Proxies differ in whether they pass the port on.
  const isPublic = asked?.hostname === publicUrl?.hostname && [publicUrl?.port, "", "443"].includes(asked?.port);
  if (publicUrl && isPublic) return publicUrl;
  if (asked && (asked.hostname === "localhost" || isIP(asked.hostname.replace(/^\[|\]$/g, "")))) return asked;
  throw new Problem(
    403,
    `Browsers cannot sign in at "${request.get("host")}". Set FORGE_PUBLIC_URL to the gateway's address, and let a proxy pass the Host header on.`,
  );
}

/**
 * Another site may link here, and do nothing else. SameSite cookies are not enough: they count another port of this
 * machine, where a generated project may be running, as the same site.
 */
export function refuseOtherSites(request: Request, own: URL): void {
  const origin = request.get("origin");
  const site = request.get("sec-fetch-site");
  const reads = request.method === "GET" || request.method === "HEAD";
  const allowed = site
    ? site === "same-origin" || (reads && request.get("sec-fetch-dest") === "document") || site === "none"
    : origin === own.origin || (reads && origin === undefined);
  if (!allowed) throw new Problem(403, `A browser's session works only from pages of ${own.origin}.`);
}

/** Where to go after signing in: a path of this site, or else its start. */
export function localPath(wanted: unknown): string {
  const base = "http://gateway";
  const url = typeof wanted === "string" ? URL.parse(wanted, base) : null;
  return url?.origin === base && !url.pathname.startsWith("//") ? url.pathname + url.search + url.hash : "/";
}
