import { isIPv6 } from "node:net";
import { Api } from "@floorforge/client";
import { type Connection, httpTransport } from "@floorforge/local-server";
import type { Asker } from "@floorforge/requests";
import { apiToken } from "@floorforge/service/token";
import type { Call } from "../api/route.ts";

/** The gateway as a client of itself, so that a browser gets from the same code what the command line gets. */
export function askerFor({ runtime, request }: Pick<Call, "runtime" | "request">) {
  const { env, settings } = runtime;
  const { localAddress: host = "", localPort } = request.socket;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${localPort}`;
  const connection: Connection = {
    env,
    settings,
    api: new Api(httpTransport({ url, token: apiToken(settings) }), { patient: false }),
  };
  const notes: string[] = [];
  const asker: Asker = { directory: ".", connect: async () => connection, note: (text) => void notes.push(text) };
  return { asker, connection, notes };
}
