import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@floorforge/contracts";
import { type Caller, type Connection, connect } from "@floorforge/local-server";
import type { Asker } from "@floorforge/requests";
import type { Runner } from "@floorforge/verification";

/** A connection is for one call only: this process lives long, and must not keep an idle server from taking new settings. */
export const meansOf = (caller: Caller, runner: Runner) => ({
  runner,
  async connected<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = await connect(caller);
    return work(connection).finally(connection.release);
  },
  /** Works from a folder of the user's, and gathers what they should be told. */
  async asking<T>(directory: string | undefined, work: (asker: Asker) => Promise<T>) {
    if (directory !== undefined && !statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`${directory} is not a folder.`);
    }
    const notes: string[] = [];
    const note = (text: string) => void notes.push(text);
    let connection: Connection | undefined;
    const asker: Asker = {
      directory: resolve(directory ?? "."),
      connect: async (options) => (connection ??= await connect({ ...caller, note, warn: note }, options)),
      note,
    };
    return { result: await work(asker).finally(() => connection?.release?.()), notes };
  },
});
export type Means = ReturnType<typeof meansOf>;
