import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "@floorforge/contracts";
import { fingerprint } from "../model/dialect.ts";
import type { Answer, ModelCall } from "../model/script.ts";
import { Answerer, intoPages } from "./answerer.ts";
import { REPLY_FORM, type Reply, readReply } from "./reply.ts";

/** A stage stays with its answerer, who knows its history, unless that one is silent for this long. */
const ABANDONED_AFTER_MS = 15 * 60_000;

export type Wanted = { as: string; id?: string; task?: string; goal?: string; floor?: string; fresh?: boolean };

type Parked = {
  id: string;
  call: ModelCall;
  /** Outlives the connection: a client that went away gets the reply when it sends the same request again. */
  reply: PromiseWithResolvers<Reply>;
  answered: boolean;
  /** As it was printed to each answerer. */
  pages: Map<string, string[]>;
};

const titleOf = ({ id, call }: Parked): string =>
  `request ${id}: ${call.task}${call.floor ? ` on floor ${call.floor}` : ""}, goal ${call.goal}, stage ${call.stage}, turn ${call.turn + 1}`;

const flagsOf = ({ as, task, goal, floor }: Wanted): string =>
  Object.entries({ as, task, goal, floor })
    .flatMap(([name, value]) => (value ? `--${name} ${/^[\w.,-]+$/.test(value) ? value : JSON.stringify(value)}` : []))
    .join(" ");

function matches({ call }: Parked, { task, goal, floor }: Wanted): boolean {
  const among = (list: string | undefined, ...values: (string | undefined)[]) =>
    !list || list.split(",").some((entry) => values.includes(entry.trim()));
  return among(task, call.task, call.task.split(".")[0]) && among(goal, call.goal) && among(floor, call.floor);
}

/** Holds requests until they are answered, and hands each to one answerer. */
export class Desk {
  readonly #dir: string;
  readonly #parked = new Map<string, Parked>();
  readonly #answerers = new Map<string, { memory: Answerer; heardAt: number }>();
  /** What each answerer last asked for, so that the commands shown to it keep its filters. */
  readonly #wanted = new Map<string, Wanted>();
  readonly #stageOwners = new Map<string, string>();
  readonly #transcribers = new Map<string, Answerer>();
  readonly #spent = { answered: 0, input: 0, output: 0 };
  #count = 0;

  constructor(dir: string) {
    this.#dir = dir;
  }

  async park(call: ModelCall): Promise<Answer> {
    const key = fingerprint([call.stage, call.prompt]);
    const parked = this.#parked.get(key) ?? {
      id: String(++this.#count),
      call,
      reply: Promise.withResolvers(),
      answered: false,
      pages: new Map(),
    };
    parked.call = call;
    this.#parked.set(key, parked);
    const reply = await parked.reply.promise;
    if (call.signal.aborted) return { hang: true };
    this.#parked.delete(key);
    return reply;
  }

  /** The first page of the oldest request that this answerer may take, if there is one. */
  next(wanted: Wanted): string | undefined {
    if (wanted.fresh) this.#forget(wanted.as);
    this.#wanted.set(wanted.as, wanted);
    const memory = this.#hear(wanted.as);
    const parked = wanted.id
      ? this.#find(wanted.id)
      : this.#waiting().find((one) => matches(one, wanted) && this.#isFreeFor(one, wanted.as));
    if (!parked) return undefined;
    this.#stageOwners.set(parked.call.stage, wanted.as);
    if (!parked.pages.has(wanted.as)) {
      const form = memory.isNew ? `\n\n=== HOW TO ANSWER (on standard input) ===\n${REPLY_FORM}` : "";
      parked.pages.set(wanted.as, intoPages(memory.print(parked.id, parked.call) + form));
    }
    return this.page(parked.id, wanted.as, 1);
  }

  page(id: string, as: string, number: number): string {
    const parked = this.#find(id);
    const pages = parked.pages.get(as) ?? [];
    const page = pages[number - 1];
    if (page === undefined) throw new InputError(`Request ${id} has ${pages.length} pages for ${as}`);
    const then =
      number < pages.length
        ? `page ${number} of ${pages.length}; read on with: page ${id} ${number + 1}`
        : `reply with: answer ${id}`;
    return `##### ${titleOf(parked)}\n${page}\n##### ${then} ${flagsOf(this.#wanted.get(as) ?? { as })}`;
  }

  answer(id: string, as: string, source: string): string {
    const parked = this.#find(id);
    const memory = this.#hear(as);
    try {
      parked.reply.resolve(readReply(source, parked.call.prompt.tools));
    } catch (error) {
      const draft = join(this.#dir, `refused-${id}.txt`);
      writeFileSync(draft, source);
      throw new InputError(
        `${messageOf(error)}\nRequest ${id} is still waiting. Correct ${draft} and send that, or write the reply again.`,
      );
    }
    parked.answered = true;
    if (parked.pages.has(as)) memory.answered(parked.call);
    this.#transcribe(parked, as, source);
    this.#spent.answered += 1;
    this.#spent.input += Math.ceil(JSON.stringify(parked.call.prompt).length / 4);
    this.#spent.output += Math.ceil(source.length / 4);
    return `Answered ${id}.`;
  }

  pending(): string {
    const lines = this.#waiting().map((parked) => {
      const owner = this.#stageOwners.get(parked.call.stage);
      return `${titleOf(parked)}, waiting ${Math.round((Date.now() - parked.call.at) / 1000)} s${owner ? `, with ${owner}` : ""}`;
    });
    const { answered, input, output } = this.#spent;
    return [
      ...lines,
      `${lines.length} waiting; ${answered} answered, about ${input} tokens in and ${output} out.`,
    ].join("\n");
  }

  #waiting(): Parked[] {
    return [...this.#parked.values()].filter(({ answered, call }) => !answered && !call.signal.aborted);
  }

  #find(id: string): Parked {
    const parked = [...this.#parked.values()].find((one) => one.id === id && !one.answered);
    if (!parked) throw new InputError(`No request ${id} is waiting`);
    return parked;
  }

  #hear(name: string): Answerer {
    const memory = this.#answerers.get(name)?.memory ?? new Answerer();
    this.#answerers.set(name, { memory, heardAt: Date.now() });
    return memory;
  }

  #forget(name: string): void {
    this.#answerers.delete(name);
    for (const { pages } of this.#parked.values()) pages.delete(name);
  }

  #isFreeFor({ call }: Parked, name: string): boolean {
    const owner = this.#stageOwners.get(call.stage) ?? name;
    return owner === name || Date.now() - (this.#answerers.get(owner)?.heardAt ?? 0) > ABANDONED_AFTER_MS;
  }

  #transcribe(parked: Parked, as: string, source: string): void {
    const { id, call } = parked;
    const safe = (name: string) => name.replace(/[^\w-]+/g, "-").slice(0, 100);
    const folder = join(this.#dir, "transcripts", safe(call.goal));
    const file = join(folder, `${safe([call.task, call.floor, call.stage].filter(Boolean).join("_"))}.txt`);
    const transcriber = this.#transcribers.get(file) ?? new Answerer();
    this.#transcribers.set(file, transcriber);
    mkdirSync(folder, { recursive: true });
    appendFileSync(
      file,
      `##### ${titleOf(parked)}\n${transcriber.print(id, call)}\n\n=== REPLY by ${as} ===\n${source}\n\n`,
    );
    transcriber.answered(call);
  }
}
