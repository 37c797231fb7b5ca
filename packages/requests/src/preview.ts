import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Environment, type Goal, hasEnded, InputError, messageOf } from "@floorforge/contracts";
import { type Connection, cacheFolder } from "@floorforge/local-server";

const KEPT_OUTPUT = 2000;

type Project = { env: Environment; cacheDir: string; archive: Buffer; command: string };
type Watch = { port: number; signal: AbortSignal; onReady(url: string): void; onOutput(text: string): void };

/** Runs a result in a sandbox until it ends. That is a service's work, so whoever composes the services hands it in. */
export type Previewer = (given: Project & Watch) => Promise<unknown>;

function commandOf({ status, howToRun }: Goal, given: string | undefined): string {
  if (!hasEnded(status)) throw new InputError(`The goal is ${status}. It can be previewed once it has ended.`);
  const command = given ?? howToRun;
  if (command) return command;
  throw new InputError("The goal does not say how it is run. Name its server's command, as with --command.");
}

export async function projectOf({ api, env, settings }: Connection, goal: Goal, given?: string): Promise<Project> {
  const command = commandOf(goal, given);
  const archive = await promisify(gunzip)(await api.archive(goal.id, undefined, buffer));
  return { env, cacheDir: cacheFolder(settings.home), archive, command };
}

type Run = { key: string; stop: AbortController; url: Promise<string>; ended: Promise<unknown>; isOver: boolean };

/** The one preview of a face that lives long. The next takes its place. */
export class Previews {
  readonly #previewer: Previewer;
  #run: Run | undefined;

  constructor(previewer: Previewer) {
    this.#previewer = previewer;
  }

  /** Gives no address if the program does not listen within `waitMs`. It goes on, and can be asked for again. */
  async open(
    connection: Connection,
    goal: Goal,
    { command, waitMs }: { command?: string | undefined; waitMs: number },
  ) {
    const key = JSON.stringify([goal.id, goal.trunk, commandOf(goal, command)]);
    if (this.#run?.key !== key || this.#run.isOver) {
      void this.close();
      this.#run = this.#start(key, projectOf(connection, goal, command));
    }
    const run = this.#run;
    try {
      return { url: await Promise.race([run.url, sleep(waitMs, undefined, { ref: false })]) };
    } catch (error) {
      // Kept until now, so that whoever asks next hears why, and does not start it again unawares.
      run.isOver = true;
      throw error;
    }
  }

  async close(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    run?.stop.abort();
    await run?.ended;
  }

  #start(key: string, project: Promise<Project>): Run {
    const [stop, ready] = [new AbortController(), Promise.withResolvers<string>()];
    let [output, listened] = ["", false];
    const watch: Watch = {
      port: 0,
      signal: stop.signal,
      onReady(url) {
        listened = true;
        ready.resolve(url);
      },
      onOutput(text) {
        output = (output + text).slice(-KEPT_OUTPUT);
      },
    };
    const ended = project
      .then((given) => this.#previewer({ ...given, ...watch }))
      .then(() => output.toWellFormed(), messageOf)
      .then((cause) => {
        run.isOver ||= listened;
        ready.reject(new InputError(`The preview ended before it served a page.\n${cause}`.trim()));
      });
    ready.promise.catch(() => {});
    const run: Run = { key, stop, url: ready.promise, ended, isOver: false };
    return run;
  }
}
