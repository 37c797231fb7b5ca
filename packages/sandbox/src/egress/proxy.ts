import type { lookup } from "node:dns";
import { once } from "node:events";
import { Agent } from "node:http";
import { performServerHandshake } from "node:http2";
import { type Duplex, duplexPair, pipeline } from "node:stream";
import { TransientFault } from "@floorforge/contracts";
import { RequestError, Server } from "proxy-chain";
import { admit, type EgressPolicy } from "./rule.ts";

const RELAY_START_MS = 30_000;
const MAX_CONNECTIONS = 256;

export type HostLog = (host: string, allowed: boolean) => void;

/** Serves one relay's connections until its stream ends. The proxy listens on no port, so nothing else can use it. */
export async function serveProxy(relay: Duplex, policy: EgressPolicy, log: HostLog): Promise<void> {
  // A shared agent could hand over a connection that was made under another rule.
  const httpAgent = new Agent();
  const proxy = new Server({
    prepareRequestFunction: async ({ hostname, port }) => {
      const pinned = await admit(hostname, port, policy).catch(() => {
        log(hostname, false);
        throw new RequestError(`${hostname} does not resolve`, 502);
      });
      log(hostname, pinned !== null);
      if (pinned) return { dnsLookup: pinned as typeof lookup, httpAgent };
      const reason = policy.allow ? "it is not in FORGE_EGRESS_ALLOW" : "its address is not public";
      throw new RequestError(`The sandbox may not reach ${hostname}: ${reason}`, 403);
    },
  });
  const session = performServerHandshake(relay, { settings: { maxConcurrentStreams: MAX_CONNECTIONS } });
  session.on("error", () => relay.destroy());
  session.on("close", () => {
    proxy.closeConnections();
    httpAgent.destroy();
  });
  session.on("stream", (stream) => {
    const [ours, theirs] = duplexPair();
    stream.respond();
    pipeline(stream, ours, stream, () => theirs.destroy());
    // The proxy destroys a refused connection just after answering, so let the answer through first.
    theirs.on("close", () => ours.push(null));
    proxy.server.emit("connection", Object.assign(theirs, { remoteAddress: "sandbox", setTimeout: () => theirs }));
  });
  await once(session, "remoteSettings", { signal: AbortSignal.timeout(RELAY_START_MS) }).catch((cause) => {
    throw new TransientFault("The sandbox's relay to the proxy did not start.", { cause });
  });
}
