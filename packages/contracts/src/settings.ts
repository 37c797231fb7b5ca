import type { z } from "zod";
import { parseInput } from "./errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the variables that a schema names. An empty variable counts as unset, as Compose passes unset ones. */
export function readSettings<T>(schema: z.ZodType<T>, env: Environment): T {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  return parseInput(schema, Object.fromEntries(given), "Wrong setting");
}
