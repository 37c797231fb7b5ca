import { z } from "zod";
import { CheckResult } from "./check-report.ts";
import { Dossier } from "./evidence.ts";
import { formatVersion, versioned } from "./formats.ts";
import { Criterion } from "./plan.ts";
import { ProofSummary } from "./proof-summary.ts";
import { Rules } from "./snapshot.ts";
import { receiptFrom1 } from "./upgrades.ts";
import { FloorPass, FloorStatus } from "./views.ts";

export const BUILD_PREDICATE_TYPE = "urn:floorforge:build:v1";
export const RECEIPT_FORMAT = 2;

export const ProvenCheck = CheckResult.pick({
  criterion: true,
  command: true,
  status: true,
  flaky: true,
  results: true,
  exam: true,
});
export type ProvenCheck = z.infer<typeof ProvenCheck>;

const PresentPredicate = z.object({
  version: formatVersion("The receipt", RECEIPT_FORMAT),
  goal: z.object({ id: z.string(), kind: z.string(), text: z.string(), status: z.enum(["met", "blocked"]) }),
  commit: z.string(),
  signedAt: z.iso.datetime(),
  /** Null when no floor landed, so that no check ran on these files. */
  sandbox: z.object({ backend: z.string(), image: z.string() }).nullable(),
  models: z.array(z.string()),
  replayed: z.boolean(),
  requiredKeys: z.array(z.string()),
  /** All that is needed to run the checks again. */
  rules: Rules,
  /** For a feature: the repository's own tests, and the checks inherited from its earlier receipt. */
  earlier: z.array(ProvenCheck.extend({ floor: z.string() })).optional(),
  floors: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      status: FloorStatus,
      proven: z.boolean(),
      reason: z.string().optional(),
      iterations: z.int(),
      rescued: z.boolean(),
      history: z.array(FloorPass).optional(),
      criteria: z.array(Criterion),
      /** Their results on the covered files; none for a floor that never landed. */
      checks: z.array(ProvenCheck),
      disputes: z.array(z.object({ claim: z.string(), upheld: z.boolean(), ruling: z.string() })),
      amended: z.array(z.string()),
    }),
  ),
  /** The exam's checks, but for those that a repair floor took over. */
  exam: z.array(ProvenCheck),
  summary: ProofSummary,
  /** All that the verdict rests on, so that `verify` can ask for it again. */
  evidence: Dossier,
  /** Files or folders, besides the receipt itself, that it says nothing of. */
  uncovered: z.array(z.string()),
});

/** What a build's receipt says about the files that it covers. The first format had no number. */
export const BuildPredicate = z.preprocess(
  (predicate) => ({ version: 1, ...Object(predicate) }),
  versioned(PresentPredicate, [receiptFrom1]),
);
export type BuildPredicate = z.infer<typeof BuildPredicate>;
