import { z } from "zod";

// Neither form can be a planned floor's id.
export const BASELINE_FLOOR = "(baseline)";
const INHERITED = "earlier/";

export const isInherited = (floor: string): boolean => floor.startsWith(INHERITED);

/** The floor under which a check from an earlier receipt goes on. */
export const inheritedFloor = (floor: string): string => (isInherited(floor) ? floor : INHERITED + floor);

/** The check that stands for a repository's own tests; none when it has no command for them. */
export const suiteCheck = (command: string | null | undefined) =>
  command?.trim()
    ? [{ floor: BASELINE_FLOOR, criterion: "The tests that passed at the baseline still pass", command, tests: [] }]
    : [];

/** A formatter's or linter's check. In its command, "$@" stands for the changed files. */
export const Linter = z.object({
  command: z.string(),
  /** A pattern for the endings of the files that it reads. */
  endings: z.string().optional(),
  /** It judges each file alone, so it can judge tests whose code is not written yet. */
  formats: z.boolean().optional(),
});
export type Linter = z.infer<typeof Linter>;

/** How an existing repository stood before any work. */
export const Baseline = z.object({
  /** Its own tests, by their full names in the JUnit report. Both lists are empty when it writes none. */
  passed: z.array(z.string()),
  failed: z.array(z.string()),
  /** Those that a given change has renamed, removed or skipped and that count no more, each with the reason. */
  removed: z.array(z.object({ name: z.string(), why: z.string() })).optional(),
  /** Those that pass with a given change only because it has rewritten them. */
  rewritten: z.array(z.string()).optional(),
  /** Names setup's command and inputs as they were. While they stay so, no lock file is rewritten. */
  setupKey: z.string(),
  /** Lock files that setup writes and the repository does without. */
  unkeptLockFiles: z.array(z.string()),
  /** The suite takes so long that it runs at each landing, and not in each check stage. */
  slow: z.boolean().optional(),
  /** Those that work, and so must pass on what changes. */
  linters: z.array(Linter).optional(),
});
export type Baseline = z.infer<typeof Baseline>;

/** An earlier check, or a test of the repository's, that a request contradicts. */
export const Retirement = z.object({
  name: z.string().describe("An inherited check's criterion, or an existing test's name, copied exactly."),
  why: z.string().describe("The requirement that it contradicts."),
});
export type Retirement = z.infer<typeof Retirement>;

/** Whether a test's full name, which starts with its suites, stands for this name. */
export const namesTest = (name: string, fullName: string): boolean =>
  fullName === name || fullName.endsWith(` > ${name}`) || fullName.includes(` > ${name}[`);
