// The small JSON files that the command line keeps.
import { existsSync, readFileSync } from "node:fs";
import { messageOf } from "@floorforge/contracts/errors";
import { checkStored, NewerFormat, readStored, Unreadable } from "@floorforge/contracts/formats";
import { z } from "zod";
import { writePrivateFile } from "./home.ts";

const FORMAT = 1;
const Versioned = z.object({ format: z.number().optional() });

/** One that is damaged, or that a later release wrote, is refused. */
export function readRecord<T>(path: string, schema: z.ZodType<T>): T | undefined {
  if (!existsSync(path)) return undefined;
  const json = new TextDecoder().decode(readFileSync(path));
  try {
    const record = readStored(Versioned, json, path);
    const { format = FORMAT } = record;
    if (format > FORMAT) throw new NewerFormat(path, format, FORMAT);
    return checkStored(schema, record, path);
  } catch (cause) {
    if (cause instanceof NewerFormat) throw cause;
    // The parser's own words would quote the file, which may hold a token.
    const why =
      Object(cause).cause instanceof SyntaxError ? `${path} cannot be read: it is not JSON` : messageOf(cause);
    throw new Unreadable(`${why}. Mend the file, or delete it.`);
  }
}

/** For a record that is of no use once damaged, and that nobody would mend. */
export function readRecordIfSound<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return readRecord(path, schema);
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    return undefined;
  }
}

/** It takes the place of a damaged record, but not of a later release's. */
export function writeRecord(path: string, record: object): void {
  readRecordIfSound(path, Versioned);
  writePrivateFile(path, `${JSON.stringify({ format: FORMAT, ...record }, null, 2)}\n`);
}
