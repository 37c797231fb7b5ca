import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { InputError, messageOf } from "@floorforge/contracts";
import { startModel } from "../model.ts";
import { Desk, type Wanted } from "./desk.ts";

export type Command =
  | { verb: "pending" }
  | { verb: "next"; wanted: Wanted }
  | { verb: "page"; id: string; as: string; number: number }
  | { verb: "answer"; id: string; as: string; source: string };

const socketIn = (dir: string) => join(dir, "relay.sock");

function obey(desk: Desk, command: Command): string {
  if (command.verb === "pending") return desk.pending();
  if (command.verb === "next") return desk.next(command.wanted) ?? "";
  if (command.verb === "page") return desk.page(command.id, command.as, command.number);
  return desk.answer(command.id, command.as, command.source);
}

/** Sends a command to the relay that serves from `dir`. */
export async function tell(dir: string, command: Command): Promise<string> {
  const sent = request({ socketPath: socketIn(dir), method: "POST", agent: false }).end(JSON.stringify(command));
  const [response] = (await once(sent, "response").catch(() => {
    throw new InputError(`No relay is serving from ${dir}: start one with serve, or give --dir`);
  })) as [IncomingMessage];
  const said = await text(response);
  if (response.statusCode !== 200) throw new InputError(said);
  return said;
}

/** Serves the Anthropic API on loopback, and takes commands on a socket in `dir`. */
export async function startRelay({
  dir,
  port = 0,
  keepAliveMs = 15_000,
}: {
  dir: string;
  port?: number;
  keepAliveMs?: number;
}) {
  if (await tell(dir, { verb: "pending" }).catch(() => false))
    throw new InputError(`A relay is already serving from ${dir}`);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  rmSync(socketIn(dir), { force: true });
  const desk = new Desk(dir);
  const model = await startModel((call) => desk.park(call), { port, keepAliveMs, apiKey: "relay" });
  const control = createServer(async (incoming, response) => {
    try {
      response.end(obey(desk, (await json(incoming)) as Command));
    } catch (error) {
      response.writeHead(400).end(messageOf(error));
    }
  }).listen(socketIn(dir));
  await once(control, "listening");
  return {
    env: model.env,
    async close(): Promise<void> {
      control.close();
      await model.close();
    },
  };
}
