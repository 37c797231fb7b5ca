import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { InputError, messageOf, parseInput } from "@floorforge/contracts";
import { z } from "zod";
import { startRelay, tell } from "./control.ts";
import type { Wanted } from "./desk.ts";
import { REPLY_FORM } from "./reply.ts";

const USAGE = `A model server that parks each request until it is answered from a shell.

  serve [--port N]      serve the Anthropic API, and print the settings that use it
  next [FILTERS]        wait for the oldest matching request, and print what is new in it
  page ID N             print a further page of a request
  answer ID [--next]    send the reply on standard input; --next goes on to the next request
  pending               list the waiting requests, and the tokens so far

  --dir DIR             the relay's folder; by default FORGE_RELAY_DIR, or floorforge-relay in the temporary folder
  --as NAME             who is answering; a stage stays with the answerer that took it
  --task A,B            only these tasks or agents; likewise --goal and --floor
  --id ID               this request, whoever has it
  --wait SECONDS        how long to wait (100); the exit status is 3 if nothing came
  --fresh               forget what this answerer has been shown

${REPLY_FORM}`;

const STRING = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const OPTIONS = {
  ...{ dir: STRING, port: STRING, wait: STRING, id: STRING, task: STRING, goal: STRING, floor: STRING },
  ...{ as: { ...STRING, default: "me" }, next: FLAG, fresh: FLAG, help: FLAG },
};

const numberIn = (given: string | number | undefined, name: string) =>
  parseInput(z.coerce.number().min(0), given, name);

async function printNext(dir: string, wanted: Wanted, seconds: number): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const page = await tell(dir, { verb: "next", wanted });
    if (page) return console.log(page);
    if (Date.now() >= deadline) break;
    await sleep(200);
  }
  console.log(`No matching request came in ${seconds} s.`);
  process.exitCode = 3;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const { dir: folder, port, wait, next, help, ...wanted } = values;
  const [verb, id, page] = positionals;
  const dir = resolve(folder ?? process.env.FORGE_RELAY_DIR ?? join(tmpdir(), "floorforge-relay"));
  const seconds = numberIn(wait ?? 100, "--wait");
  const { as } = wanted;

  if (help) return console.log(USAGE);
  if (verb === "next") return printNext(dir, wanted, seconds);
  if (verb === "pending") return console.log(await tell(dir, { verb }));
  if (verb === "page" && id) return console.log(await tell(dir, { verb, id, as, number: numberIn(page, "the page") }));
  if (verb === "answer" && id) {
    console.log(await tell(dir, { verb, id, as, source: await text(process.stdin) }));
    return next ? printNext(dir, wanted, seconds) : undefined;
  }
  if (verb !== "serve") throw new InputError(USAGE);
  const { env } = await startRelay({ dir, port: numberIn(port ?? 0, "--port") });
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  console.log(`export ${settings.join(" ")}\n# Transcripts go to ${join(dir, "transcripts")}`);
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
