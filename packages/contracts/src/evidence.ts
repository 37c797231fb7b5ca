import { z } from "zod";
import { ArtifactId, Note } from "./artifacts.ts";
import { BuilderTask, Policy, ReviewTask } from "./policy.ts";
import { Snapshot } from "./snapshot.ts";
import { ExamFailure, ExamRuling } from "./tasks/exam.ts";
import { ChecksPurpose, Finding, Layers, ResearchGist } from "./tasks/floor.ts";
import { Trials } from "./trials.ts";

const fact = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), at: z.string(), ...shape });

/** One thing that ran or was ruled on a floor. A snapshot names both a commit and a set of checks. */
export const Fact = z.discriminatedUnion("kind", [
  fact("researched", { note: Note, cutShort: z.boolean(), approach: ResearchGist.optional() }),
  /** `concerns` is absent when gate 1 approved. */
  fact("gated", { rejected: z.boolean(), concerns: Note.optional() }),
  /** Its dependencies are live, and this is the trunk that it is built on. */
  fact("based", { base: Snapshot }),
  /** Without `tests`, Vex submitted none. */
  fact("wrote", {
    purpose: ChecksPurpose,
    on: Snapshot,
    tests: Snapshot.optional(),
    amended: z.array(z.string()),
    reason: z.string().optional(),
  }),
  fact("red", { ...Finding.shape, tests: Snapshot, sound: z.boolean() }),
  /** Its work was done by someone else, and is in the commit `head`. It has `checks` of its own, which may be none. */
  fact("given", { head: z.string(), tests: Snapshot, candidate: Snapshot, checks: z.int() }),
  /** `account` is the builder's summary or, when it did not finish, why. */
  fact("built", {
    task: BuilderTask,
    candidate: Snapshot,
    finished: z.boolean(),
    account: Note,
    dispute: ArtifactId.optional(),
    racing: z.boolean().optional(),
  }),
  fact("checked", {
    ...Finding.shape,
    tests: Snapshot,
    candidate: Snapshot,
    outcome: z.enum(["passed", "failed", "unmatched"]),
  }),
  /** No verdict is a rejection. */
  fact("reviewed", {
    task: ReviewTask,
    candidate: Snapshot,
    approved: z.boolean(),
    cause: z.enum(["code", "research", "checks"]).nullable(),
    summary: z.string(),
    note: Note.optional(),
  }),
  fact("tried", { candidate: Snapshot, trials: Trials, note: ArtifactId }),
  fact("ruled", { claim: Note, upheld: z.boolean(), ruling: z.string() }),
  /** A merge with other ready floors failed, which says nothing of this one. */
  fact("crowded", {}),
  /** It could not land, and these are its layers on the trunk that it met. */
  fact("bounced", { ...Finding.shape, ...Layers.shape, outcome: z.enum(["conflict", "tests-conflict", "regression"]) }),
  fact("landed", { candidate: Snapshot, trunk: Snapshot, report: ArtifactId }),
  /** Not all of its checks passed in a later run on the trunk. Only a new landing makes up for that. */
  fact("faltered", { on: Snapshot, report: ArtifactId }),
  /** `unchanged` ends a fix that came to nothing: the floor is then what it was before. */
  fact("ended", { as: z.enum(["live", "blocked", "unchanged"]), reason: z.string().optional() }),
  /** A correction has changed what it must do, before it landed. No earlier fact counts. */
  fact("replanned", {}),
  /** A fix, with fresh iterations. With `base` it starts anew from there; without, from its last attempt. */
  fact("reopened", { problem: z.string().optional(), base: Snapshot.optional() }),
]);
export type Fact = z.infer<typeof Fact>;

/** One thing that ran or was ruled in a goal's exam. */
export const ExamFact = z.discriminatedUnion("kind", [
  /** Without `exam`, Vex submitted none. `heard` counts the user's messages that she had. */
  fact("wrote", { exam: Snapshot.optional(), heard: z.int().optional(), reason: z.string().optional() }),
  fact("red", { ...Finding.shape, exam: Snapshot, sound: z.boolean() }),
  /** `on` is the trunk with the exam's files and checks. `unfit`: the two cannot be put together. */
  fact("sat", {
    ...Finding.shape,
    exam: Snapshot,
    trunk: z.string(),
    on: Snapshot,
    outcome: z.enum(["passed", "failed", "unfit"]),
    failures: z.array(ExamFailure),
    /** How many checks it had. */
    checks: z.int(),
    dropped: z.array(z.string()),
    runs: z.int(),
  }),
  fact("ruled", { rulings: z.array(ExamRuling) }),
  /** A report has told of its failures. It must still pass, and a fresh one after it. */
  fact("printed", {}),
  /** Its checks are hidden no more: they went to a repair floor, or to the user with the result. */
  fact("shown", { floor: z.string().optional() }),
  fact("reopened", {}),
]);
export type ExamFact = z.infer<typeof ExamFact>;

/** The latest run of every check on the trunk's files. */
export const TrunkRun = z.object({
  on: Snapshot,
  report: ArtifactId,
  holds: z.array(z.string()).describe("The floors all of whose checks held."),
  sealedAs: z.string().optional().describe("The notary's commit, which has those files and its own folder."),
});
export type TrunkRun = z.infer<typeof TrunkRun>;

/** All that `proof` needs to judge a goal. */
export const Dossier = z.object({
  policy: Policy,
  floors: z.array(z.object({ id: z.string(), evidence: z.array(Fact) })),
  exam: z.array(ExamFact),
  run: TrunkRun.optional(),
  /** How many messages the user has sent, and on how many Elira has ruled. */
  told: z.int().optional(),
  heard: z.int().optional(),
});
export type Dossier = z.infer<typeof Dossier>;
