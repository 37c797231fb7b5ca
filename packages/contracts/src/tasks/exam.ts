import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { PlannedFloor } from "../plan.ts";
import { Snapshot } from "../snapshot.ts";
import { Finding } from "./floor.ts";

/** The exam's checks stand under this name, which no planned floor can have. */
export const EXAM_FLOOR = "(exam)";

/** `alone`: no other check uses its files, so that it can be dropped without rewriting them. */
export const ExamFailure = z.object({ criterion: z.string(), quote: z.string(), alone: z.boolean() });
export type ExamFailure = z.infer<typeof ExamFailure>;

export const ExamRuling = ExamFailure.pick({ criterion: true, quote: true }).extend({
  fault: z.enum(["code", "exam"]),
  reason: z.string(),
});
export type ExamRuling = z.infer<typeof ExamRuling>;

/** What the user said after the goal's own text: answers, feedback and corrections, word for word. */
const words = z.array(Note);

export const EXAM_TASKS = {
  "vex.exam": {
    input: z.object({
      plan: ArtifactId,
      words,
      base: Snapshot,
      /** Her draft, when it has come back; otherwise the base. */
      start: Snapshot,
      /** Exams that builders have seen since. */
      earlier: z.array(Snapshot),
      history: z.array(Note),
    }),
    result: z.object({ exam: Snapshot }),
  },
  "sandbox.vet": {
    input: z.object({ base: Snapshot, exam: Snapshot, mustFail: z.boolean() }),
    result: Finding.extend({ sound: z.boolean() }),
  },
  "sandbox.exam": {
    input: z.object({
      base: Snapshot,
      exam: Snapshot,
      trunk: Snapshot,
      /** The criteria that Elira has overruled. */
      dropped: z.array(z.string()),
      /** Those that have failed on this trunk before, and so must pass many times over. */
      suspects: z.array(z.string()),
      /** The policy has no trials, and the repeats are one. */
      once: z.boolean().optional(),
    }),
    result: Finding.extend({
      outcome: z.enum(["passed", "failed", "unfit"]),
      on: Snapshot,
      failures: z.array(ExamFailure),
      checks: z.int(),
      runs: z.int(),
      holds: z.array(z.string()),
    }),
  },
  "elira.triage": {
    input: z.object({ plan: ArtifactId, words, on: Snapshot, failures: z.array(ExamFailure), note: ArtifactId }),
    result: z.object({ rulings: z.array(ExamRuling) }),
  },
  /** Adds a floor to a plan, which workflows know only by its id. With `exam`, the floor takes over those checks. */
  "notary.extend": {
    input: z.object({
      plan: ArtifactId,
      floor: PlannedFloor,
      exam: Snapshot.optional(),
      dropped: z.array(z.string()).optional(),
    }),
    result: z.object({ plan: ArtifactId, tests: Snapshot.optional() }),
  },
};
