import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { PolicyPart } from "@floorforge/contracts";

const WITH_FLOORS = [undefined, "build", "feature", "prove"];

async function spared(incoming: IncomingMessage, without: PolicyPart[]) {
  const { method, url, headers } = incoming;
  if (method !== "POST" || url !== "/v1/goals") return { headers, body: incoming };
  const goal = JSON.parse(await text(incoming));
  const { "content-length": _, ...others } = headers;
  const sent = WITH_FLOORS.includes(goal.kind) ? { without, ...goal } : goal;
  return { headers: others, body: Readable.from([JSON.stringify(sent)]) };
}

/** A way to a gateway that adds `without` to each new goal, since the command line has no such option. */
export async function startSparing(gateway: string, without: PolicyPart[]) {
  const server = createServer(async (incoming, outgoing) => {
    const { headers, body } = await spared(incoming, without);
    const onward = request(gateway + incoming.url, { method: incoming.method, headers, agent: false }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    body.pipe(onward).on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
