import { createReadStream } from "node:fs";
import { TransientFault } from "@floorforge/contracts";
import type { System } from "../backend.ts";
import type { Layer } from "../layers/store.ts";
import { MB } from "../limits.ts";
import { Box } from "./box.ts";
import { checkWritten } from "./files.ts";
import { ROOT } from "./supervisor.ts";

/** A spare holds a copy of its layers in memory unless they are overlays, so spares are few and don't wait long. */
const MAX_SPARES = 6;
const SPARE_LIFE_MS = 5 * 60_000;
const START_TIMEOUT_MS = 120_000;

export type BoxSpec = { system: System; layers: readonly Layer[]; relay?: string | undefined };
type Spare = { key: string; box: Promise<Box>; expiry: NodeJS.Timeout };

const keyOf = ({ system, layers, relay }: BoxSpec) => [system.id, relay, ...layers.map(({ id }) => id)].join();

/** Settles like the promise, or rejects as soon as the signal fires. */
export async function abortable<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  const abort = () => reject(signal.reason);
  if (signal.aborted) abort();
  signal.addEventListener("abort", abort);
  return Promise.race([aborted, promise]).finally(() => signal.removeEventListener("abort", abort));
}

/** Starts single-use boxes ahead of need, and knows every box that is alive. */
export class Pool {
  readonly #sparesEach: number;
  readonly #spares = new Set<Spare>();
  readonly #alive = new Set<Promise<Box>>();
  #closed = false;

  constructor(sparesEach: number) {
    this.#sparesEach = sparesEach;
  }

  /** Lends a fresh box, and destroys it when the work ends or the signal fires. */
  async use<T>(spec: BoxSpec, signal: AbortSignal, work: (box: Box) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const taken = this.#take(spec);
    try {
      const box = await abortable(taken, signal);
      return await abortable(work(box), signal);
    } finally {
      this.#discard(taken);
    }
  }

  prepare(spec: BoxSpec): void {
    const key = keyOf(spec);
    const waiting = [...this.#spares].filter((spare) => spare.key === key).length;
    for (let count = waiting; count < this.#sparesEach && !this.#closed; count++) {
      const expiry = setTimeout(() => this.#discard(this.#claim(spare)), SPARE_LIFE_MS).unref();
      const spare: Spare = { key, box: this.#start(spec), expiry };
      spare.box.catch(() => this.#claim(spare));
      this.#spares.add(spare);
    }
    for (const oldest of [...this.#spares].slice(0, -MAX_SPARES)) this.#discard(this.#claim(oldest));
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const spare of this.#spares) this.#claim(spare);
    await Promise.allSettled([...this.#alive].map(async (box) => (await box).close()));
  }

  #claim(spare: Spare): Promise<Box> {
    clearTimeout(spare.expiry);
    this.#spares.delete(spare);
    return spare.box;
  }

  async #take(spec: BoxSpec): Promise<Box> {
    const key = keyOf(spec);
    const spare = [...this.#spares].find((candidate) => candidate.key === key);
    if (!spare) return this.#start(spec);
    const box = await this.#claim(spare);
    if (!box.ended) return box;
    this.#discard(spare.box);
    return this.#take(spec);
  }

  #discard(box: Promise<Box>): void {
    // A box that failed to start has told its user, and left nothing.
    box.then((started) => started.close()).catch(() => {});
  }

  #start({ system, layers, relay }: BoxSpec): Promise<Box> {
    if (this.#closed) return Promise.reject(new TransientFault("The sandbox is shutting down."));
    const overlaid = system.unpack && layers.every(({ unpacked }) => unpacked);
    const overlays = overlaid ? layers.map(({ folder }) => folder) : [];
    const extraMb = overlaid ? 0 : Math.floor(layers.reduce((sum, { bytes }) => sum + bytes, 0) / MB);
    const started = system.start({ relay, overlays, extraMb }).then((cell) => {
      const box = new Box(cell);
      cell.output.once("close", () => box.close().then(() => this.#alive.delete(ready)));
      return box;
    });
    const ready = started.then((box) => fill(box, overlaid ? [] : layers));
    this.#alive.add(ready);
    started.catch(() => this.#alive.delete(ready));
    return ready;
  }
}

async function fill(box: Box, layers: readonly Layer[]): Promise<Box> {
  const deadline = setTimeout(() => box.close(), START_TIMEOUT_MS);
  try {
    await box.ask("true");
    for (const { archive, bytes } of layers) {
      checkWritten(await box.ask(`unpack ${bytes} ${ROOT}`, { data: createReadStream(archive) }));
    }
    return box;
  } catch (error) {
    await box.close();
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}
