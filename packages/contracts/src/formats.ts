import { z } from "zod";
import { describeIssues, InputError, messageOf } from "./errors.ts";

/** Stored data that is damaged, or that a later release wrote. It is left as it is. */
export class Unreadable extends InputError {}

/** Data that a later release wrote. */
export class NewerFormat extends Unreadable {
  constructor(subject: string, found: number, known: number) {
    super(`${subject} is in format ${found}; this release reads up to ${known}. Upgrade Floorforge.`);
  }
}

/** The `version` field of a document whose present format is `known`. */
export const formatVersion = <Known extends number>(subject: string, known: Known) =>
  z.literal(known, {
    error: ({ input }) =>
      typeof input === "number" && input > known ? new NewerFormat(subject, input, known).message : undefined,
  });

/** Turns a document of one format into one of the next. Its fields have not been checked yet. */
type UpgradeStep = (document: Record<string, unknown>) => Record<string, unknown>;

/** Reads a document of any format so far as `present`. The first step leads from format 1 to 2. */
export const versioned = <Present extends z.ZodType>(present: Present, steps: UpgradeStep[]) =>
  z.preprocess(
    (document) =>
      steps.reduce<unknown>(
        (older, step, index) =>
          Object(older).version === index + 1 ? { ...step(Object(older)), version: index + 2 } : older,
        document,
      ),
    present,
  );

/** A stored value as its schema gives it: upgraded, and with its defaults. */
export function parseStored<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Unreadable(`${subject} cannot be read: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

/** Checks a stored value and changes nothing in it, so that a process that reads it has what its writer had. */
export function checkStored<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  parseStored(schema, value, subject);
  return value as T;
}

export function readStored<T>(schema: z.ZodType<T>, json: string, subject: string): T {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new Unreadable(`${subject} cannot be read: ${messageOf(cause)}`, { cause });
  }
  return checkStored(schema, value, subject);
}

/** For what may be passed over, such as a cache's entry: nothing when it is missing or cannot be read. */
export function readIfSound<T>(schema: z.ZodType<T>, json: string | null): T | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

/** For a field whose schema depends on another field. */
export function checkField(context: z.RefinementCtx, field: string, schema: z.ZodType, value: unknown): void {
  for (const { path, message } of schema.safeParse(value).error?.issues ?? []) {
    context.addIssue({ code: "custom", path: [field, ...path], message });
  }
}
