import { BlockList, isIP } from "node:net";
import type { Call } from "../api/route.ts";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

const isLoopback = (host: string) =>
  host === "localhost" || (isIP(host) !== 0 && LOOPBACK.check(host, isIP(host) === 6 ? "ipv6" : "ipv4"));

/** Whether the gateway's files are the caller's own: it listens on loopback alone, and no proxy stands between. */
export function isOwnMachine({ runtime, caller, request }: Pick<Call, "runtime" | "caller" | "request">): boolean {
  const askedFor = URL.parse(`http://${request.get("host")}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  return (
    caller.kind === "admin" &&
    isLoopback(runtime.settings.host) &&
    isLoopback(askedFor) &&
    !PROXY_HEADERS.some((name) => request.get(name) !== undefined)
  );
}
