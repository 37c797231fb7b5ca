import type { Duplex, Readable, Writable } from "node:stream";
import type { BackendName, SystemRequest } from "./types.ts";

/** An isolated supervisor process. All that a back end adds to the shared code is a way to start one. */
export type Cell = {
  input: Writable;
  output: Readable;
  /** The standard streams of the relay, which shares the cell's loopback. Most cells have none. */
  relay: Duplex | null;
  /** Why the output ended, for an error message. */
  lastWords(): string;
  /** Kills every process and removes every trace. Never throws. */
  destroy(): Promise<void>;
};

export type CellOptions = {
  /** A Node script to run beside the sandbox, on its loopback. */
  relay?: string | undefined;
  /** Unpacked layers, lowest first, that /sandbox starts as a private copy of. Needs `System.unpack`. */
  overlays?: readonly string[];
  /** Room beyond the disk limit, for layers that are copied in. As overlays they would take none. */
  extraMb?: number;
};

export type System = {
  /** Changes whenever the tools may have, so that no layer outlives the system that it was built on. */
  id: string;
  description: string;
  start(options: CellOptions): Promise<Cell>;
  /** Unpacks an untrusted archive into an empty folder, in isolation. Present where overlays work. */
  unpack?: ((archive: string, folder: string) => Promise<void>) | undefined;
};

export type Backend = {
  name: BackendName;
  /** How many started sandboxes to keep waiting for each set of layers. */
  spares: number;
  system(request: SystemRequest): Promise<System>;
  /** The image that the first use will have to build or pull. */
  missingImage?(): Promise<string | null>;
  /** Removes what dead runners left. */
  reclaim?(): Promise<void>;
};

/** A back end cannot be used on this machine. */
export class Unavailable extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}
