import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { TransientFault } from "@floorforge/contracts";
import type { Cell } from "../backend.ts";
import { MB } from "../limits.ts";

type Reply = { status: number; verdict: string };
type Sink = (chunk: Buffer) => void | Promise<void>;
type Data = Buffer | Readable;

/** The sandbox's files are more than its disk limit allows. */
export class TooLarge extends Error {}

/** A conversation with one supervisor, one request at a time. A box is used once. */
export class Box {
  readonly cell: Cell;
  readonly #chunks: AsyncIterator<Buffer>;
  #closing: Promise<void> | undefined;

  constructor(cell: Cell) {
    this.cell = cell;
    this.#chunks = cell.output[Symbol.asyncIterator]();
    // A broken stream is reported by the request that meets the end of the output.
    cell.input.on("error", () => cell.output.destroy());
    cell.output.on("error", () => {});
  }

  /** Runs a line of shell code, with `data` as its input. Its output ends at a marker that no step can guess. */
  async request(script: string, sink: Sink, data?: Data): Promise<Reply> {
    const marker = randomUUID();
    this.cell.input.write(`{ ${script}; } 2>&1; echo "${marker} $? $verdict"\n`);
    if (data instanceof Readable) data.on("error", () => this.close()).pipe(this.cell.input, { end: false });
    else if (data) this.cell.input.write(data);
    try {
      return await this.#readReply(marker, sink);
    } finally {
      if (data instanceof Readable) data.destroy();
    }
  }

  async #readReply(marker: string, sink: Sink): Promise<Reply> {
    let held = Buffer.alloc(0);
    for (;;) {
      const next = await this.#chunks.next().catch(() => null);
      if (!next || next.done)
        throw new TransientFault(`The sandbox ended unexpectedly. ${this.cell.lastWords()}`.trim());
      held = Buffer.concat([held, next.value]);
      const at = held.indexOf(marker);
      const settled = at >= 0 ? at : Math.max(0, held.length - marker.length);
      if (settled > 0) await sink(held.subarray(0, settled));
      held = held.subarray(settled);
      if (at >= 0 && held.includes("\n")) {
        const [, status, verdict = ""] = held.toString().trim().split(" ");
        return { status: Number(status), verdict };
      }
    }
  }

  /** Like `request`, but gathers the output. */
  async ask(script: string, { data, maxBytes = 256 * MB }: { data?: Data; maxBytes?: number } = {}) {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const gather = (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new TooLarge();
      chunks.push(chunk);
    };
    const { status } = await this.request(script, gather, data);
    return { status, output: Buffer.concat(chunks) };
  }

  get ended(): boolean {
    return this.cell.output.destroyed || this.cell.output.readableEnded;
  }

  close(): Promise<void> {
    this.#closing ??= this.cell.destroy();
    this.cell.output.destroy();
    return this.#closing;
  }
}
