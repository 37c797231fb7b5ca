import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { Dossier } from "../evidence.ts";
import { Draft } from "../requests.ts";
import { Snapshot } from "../snapshot.ts";
import { FloorView, Forecast } from "../views.ts";

export const Dispute = z.object({ claim: Note, upheld: z.boolean(), ruling: z.string() });
export type Dispute = z.infer<typeof Dispute>;

/** What the report and the receipt say of a floor. */
export const FloorRecord = FloorView.extend({ disputes: z.array(Dispute), amended: z.array(z.string()) });
export type FloorRecord = z.infer<typeof FloorRecord>;

export const BUILD_TASKS = {
  "elira.plan": {
    input: z.object({
      feedback: z.array(Note),
      /** The draft that the feedback is about, and the conversation that made it. */
      earlier: z.object({ draft: Draft, transcript: ArtifactId.optional() }).optional(),
    }),
    result: z.object({
      draft: Draft,
      problems: z.array(z.string()),
      needsTrial: z.boolean(),
      spentUsd: z.number().optional(),
      modelSeconds: z.number().optional(),
    }),
  },
  "sandbox.skeleton": {
    input: z.object({ plan: ArtifactId, skeleton: Snapshot }),
    result: z.discriminatedUnion("works", [
      z.object({ works: z.literal(true), trunk: Snapshot }),
      z.object({ works: z.literal(false), summary: z.string(), note: ArtifactId }),
    ]),
  },
  "notary.seal": {
    input: z.object({
      trunk: Snapshot,
      plan: ArtifactId,
      floors: z.array(FloorRecord),
      dossier: Dossier,
      /** What the user said after the goal's own text. */
      words: z.array(Note),
      /** Further files for the notary's folder; a note's title is the file's name. */
      papers: z.array(Note),
      /** The user wants no such folder: nothing is signed, and an earlier goal's folder is removed. */
      discard: z.boolean().optional(),
      /** For the report, which sets it beside the outcome. */
      forecast: Forecast.extend({ since: z.iso.datetime() }).optional(),
    }),
    result: z.object({ trunk: Snapshot, proofSummary: ArtifactId.optional(), pullRequest: ArtifactId.optional() }),
  },
};
