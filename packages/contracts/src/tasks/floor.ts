import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { Snapshot } from "../snapshot.ts";

/** What every agent on a floor is told, besides the goal's own text. */
export const FloorBrief = z.object({
  plan: ArtifactId,
  /** What was found and decided before the floors began. */
  premises: z.array(Note),
  /** The files of an existing repository that its explorers found essential. */
  essentials: z.array(z.string()).optional(),
  research: z.array(Note),
  history: z.array(Note),
});
export type FloorBrief = z.infer<typeof FloorBrief>;

/** A floor's three snapshots: the trunk that it started from, that with Vex's tests, and that with the builder's work. */
const Layers = z.object({ base: Snapshot, tests: Snapshot, candidate: Snapshot });

const Verdict = z.object({
  approved: z.boolean(),
  cause: z.enum(["code", "research", "checks"]).nullable(),
  summary: z.string(),
  note: ArtifactId,
  /** The issues that came with an approval. */
  remarks: z.array(z.string()).optional(),
});

const review = {
  input: FloorBrief.extend(Layers.shape).extend({
    report: ArtifactId,
    /** The candidate that this reviewer last judged. */
    reviewedBefore: Snapshot.optional(),
  }),
  result: Verdict,
};

const builder = {
  input: FloorBrief.extend({ base: Snapshot, start: Snapshot, mayDispute: z.boolean() }),
  result: z.object({ candidate: Snapshot, note: ArtifactId, dispute: ArtifactId.nullable() }),
};

/** Why Vex is asked for checks. With `names` only reporter flags and test names may change. */
export const ChecksPurpose = z.enum(["first", "dispute", "complaint", "conflict", "names"]);
export type ChecksPurpose = z.infer<typeof ChecksPurpose>;

/** The gist of a floor's research, for pattern memory. */
export const ResearchGist = z.object({ summary: z.string(), libraries: z.array(z.string()) });
export type ResearchGist = z.infer<typeof ResearchGist>;

const Finding = z.object({ summary: z.string(), note: ArtifactId, report: ArtifactId });

export const FLOOR_TASKS = {
  "alba.research": { input: FloorBrief, result: z.object({ note: ArtifactId, approach: ResearchGist.optional() }) },
  "vex.gate1": { input: FloorBrief, result: Verdict },
  "vex.checks": {
    input: FloorBrief.extend({ base: Snapshot, start: Snapshot, purpose: ChecksPurpose }),
    result: z.object({ tests: Snapshot, amended: z.array(z.string()) }),
  },
  "sandbox.red": {
    input: z.object({ base: Snapshot, tests: Snapshot, mustFail: z.boolean() }),
    result: Finding.extend({ sound: z.boolean(), tests: Snapshot }),
  },
  "david.build": builder,
  "steven.fix": builder,
  "rescue.rebuild": builder,
  "sandbox.check": {
    input: Layers,
    result: Finding.extend({
      outcome: z.enum(["passed", "failed", "unmatched"]),
      candidate: Snapshot,
      flaky: z.array(z.string()),
    }),
  },
  "vex.gate2": review,
  "elira.approve": review,
  "elira.dispute": {
    input: FloorBrief.extend(Layers.shape),
    result: z.object({ upheld: z.boolean(), ruling: z.string() }),
  },
  "sandbox.land": {
    input: Layers.extend({ trunk: Snapshot, report: ArtifactId, message: z.string() }),
    result: z.discriminatedUnion("outcome", [
      z.object({
        outcome: z.literal("proposed"),
        expectedTrunk: z.string(),
        landed: Snapshot,
        report: ArtifactId,
        flaky: z.array(z.string()),
      }),
      /** The floor's layers, rebuilt on the trunk. `tests-conflict` is for Vex, who alone may edit locked files. */
      Finding.extend(Layers.shape).extend({ outcome: z.enum(["conflict", "tests-conflict", "regression"]) }),
    ]),
  },
};
