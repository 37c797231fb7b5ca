import type { Snapshot } from "@floorforge/contracts";
import type { Message, ToolCall, UserPart } from "@floorforge/models";
import type { Entry, Pins } from "./entries.ts";

type Opened = Extract<Entry, { type: "opened" }>;

/** An image takes about as much of the context as this many bytes of text. */
const IMAGE_BYTES = 8000;

const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** What a journal's entries add up to. Replaying them gives the same conversation, byte for byte. */
export class Conversation {
  readonly entries: Entry[] = [];
  pins!: Pins;
  brief!: UserPart[];
  snapshot!: Snapshot;
  messages: Message[] = [];
  /** Replies in this stage, and since the conversation was last opened. */
  turns = 0;
  turnsSinceOpened = 0;
  /** The last reply's calls that have no result yet. */
  pending: ToolCall[] = [];
  /** Whether the last reply was cut off, and whether one of its calls was refused. */
  cut = false;
  refusedInReply = false;
  submitRefusals: string[] = [];
  submitted: unknown[] = [];
  /** How many replies in a row were dropped, and how many in a row called no tool. */
  droppedInARow = 0;
  idleInARow = 0;
  overflowed = false;
  /** The most times that one call has failed on the same files, or with no other call between. */
  mostRepeats = 0;
  /** The size of the history: tokens as last billed, and bytes added since. */
  billedTokens = 0;
  addedBytes = 0;
  addedImages = 0;
  readonly #failures = new Map<string, number>();
  #streak = { call: "", failures: 0 };

  constructor(entries: Entry[]) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    switch (entry.type) {
      case "opened":
        this.#open(entry);
        break;
      case "reply": {
        const { message, usage, stop } = entry;
        this.messages.push(message);
        this.turns++;
        this.turnsSinceOpened++;
        this.pending = [...message.calls];
        this.cut = stop === "cut";
        this.refusedInReply = false;
        this.droppedInARow = 0;
        this.idleInARow = message.calls.length === 0 ? this.idleInARow + 1 : 0;
        this.billedTokens = usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
        this.addedBytes = 0;
        this.addedImages = 0;
        break;
      }
      case "dropped":
        if (entry.stop === "window") this.overflowed = true;
        else this.droppedInARow++;
        break;
      case "result": {
        const call = this.pending.shift();
        this.snapshot = entry.snapshot;
        this.refusedInReply ||= entry.result.isError;
        if (entry.result.isError && call?.name === "submit") {
          this.submitRefusals.push(entry.result.text);
          this.submitted.push(call.input);
        }
        if (entry.failed) this.#countFailure(JSON.stringify([call?.name, call?.input]), entry.snapshot);
        else this.#streak.failures = 0;
        this.#say(entry.result);
        break;
      }
      case "said":
        this.#say({ type: "text", text: entry.text });
        break;
    }
  }

  #open({ model, system, tools, messages, brief, snapshot }: Opened): void {
    Object.assign(this, { pins: { model, system, tools }, brief, snapshot, messages: structuredClone(messages) });
    Object.assign(this, { turnsSinceOpened: 0, droppedInARow: 0, overflowed: false, pending: [], billedTokens: 0 });
    const images = messages
      .flatMap((one) => (one.role === "user" ? one.parts : []))
      .filter(({ type }) => type === "image");
    this.addedBytes = sizeOf([system, tools, messages]) + images.length * IMAGE_BYTES;
    this.addedImages = images.length;
  }

  #say(part: UserPart): void {
    const last = this.messages.at(-1);
    if (last?.role === "user") last.parts.push(part);
    else this.messages.push({ role: "user", parts: [part] });
    this.addedBytes += sizeOf(part);
  }

  #countFailure(call: string, snapshot: Snapshot): void {
    const key = call + JSON.stringify(snapshot);
    const repeats = (this.#failures.get(key) ?? 0) + 1;
    this.#failures.set(key, repeats);
    // A command that writes a log as it fails never meets the same files twice.
    this.#streak = { call, failures: this.#streak.call === call ? this.#streak.failures + 1 : 1 };
    this.mostRepeats = Math.max(this.mostRepeats, repeats, this.#streak.failures);
  }
}
