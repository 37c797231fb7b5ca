import { z } from "zod";
import { CheckResult } from "./check-report.ts";
import { FloorStatus } from "./goal.ts";
import { Criterion } from "./plan.ts";
import { Rules } from "./snapshot.ts";

export const BUILD_PREDICATE_TYPE = "urn:floorforge:build:v1";

export const ProvenCheck = CheckResult.pick({
  criterion: true,
  command: true,
  status: true,
  flaky: true,
  results: true,
});
export type ProvenCheck = z.infer<typeof ProvenCheck>;

/** What a build's receipt says about the files that it covers. */
export const BuildPredicate = z.object({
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
      criteria: z.array(Criterion),
      /** Their results on the covered files; none for a floor that never landed. */
      checks: z.array(ProvenCheck),
      disputes: z.array(z.object({ claim: z.string(), upheld: z.boolean(), ruling: z.string() })),
      amended: z.array(z.string()),
    }),
  ),
});
export type BuildPredicate = z.infer<typeof BuildPredicate>;
