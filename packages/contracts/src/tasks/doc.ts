import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { DocMode, Review } from "../reviews.ts";

const Conversing = z.object({
  /** The files that it may read; none without a repository. */
  commit: z.string().optional(),
  /** What its conversation holds already, and a new one must be shown. */
  background: z.array(Note),
  transcript: ArtifactId.optional(),
});

const drafting = {
  input: Conversing.extend({
    mode: DocMode.optional(),
    news: z.array(Note),
    absentPaths: z.array(z.string()),
    /** The latest draft, which a writer may amend rather than retype. */
    latest: ArtifactId.optional(),
  }),
  result: z.object({
    draft: ArtifactId,
    mode: DocMode,
    wrongPaths: z.array(z.string()),
    /** The paths that this writer or an earlier one has called absent, which are not checked. */
    absentPaths: z.array(z.string()),
  }),
};

export const DOC_TASKS = {
  /** The author or, in a team, the scribe. */
  "david.draft": drafting,
  /** A team's planner. */
  "elira.draft": drafting,
  "vex.critique": {
    input: Conversing.extend({
      /** A vendor, or `vendor/model`. */
      reviewer: z.string(),
      /** How many failed calls in a row make it unavailable. */
      tries: z.int(),
      /** With `floors`, the draft is a build's plan, as JSON. */
      subject: z.enum([...DocMode.options, "floors"]),
      draft: ArtifactId,
    }),
    result: Review.pick({ critical: true, suggestions: true, assessment: true }),
  },
};
