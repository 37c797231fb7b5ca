import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";
import { FeatureOrder, FeatureRequest } from "./feature-request.ts";
import { FloorOutline } from "./plan.ts";
import { RepositoryRequest } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

/** The one floor of a `prove` goal: the work that it was given. */
export const CHANGE_FLOOR = "change";
export const OWN_TESTS = "The change's own tests pass";

/** The proof alone, for anyone's change. `repository` holds the files before it. */
export const ProveRequest = FeatureRequest.omit({ yes: true, thorough: true, without: true }).extend({
  kind: z.literal("prove"),
  head: RepositoryRequest.pick({ upload: true, commit: true }).describe("The files after the change."),
  fix: z.boolean().default(false).describe("Goes on to repair what fails."),
});
export type ProveRequest = z.infer<typeof ProveRequest>;

export const ProveOrder = FeatureOrder.omit({ yes: true }).extend({ kind: z.literal("prove"), head: z.string() });
export type ProveOrder = z.infer<typeof ProveOrder>;

const Change = z.object({ base: Snapshot, head: z.string() });

/** Elira's reason why a change may do without one of the repository's tests. */
export const Parting = z.object({
  name: z.string().describe("The test's name before the change, copied exactly."),
  quote: z.string().nullable().default(null).describe("The user's words that ask for the end of what it tested."),
  renamedTo: z.string().nullable().default(null).describe("Its new name, if it still tests the same."),
});
export type Parting = z.infer<typeof Parting>;

const Partings = z.array(Parting).optional();

export const PROVE_TASKS = {
  /** Elira says how the change is reached from outside, which is all that Vex may know of it. */
  "elira.outline": { input: Change, result: z.object({ plan: ArtifactId, floor: FloorOutline, partings: Partings }) },
  /** Gives the change a floor's layers, with the tests that it adds as its checks. */
  "sandbox.take": {
    input: Change.extend({ partings: Partings }),
    result: z.object({ tests: Snapshot, candidate: Snapshot, checks: z.int(), summary: z.string() }),
  },
};
