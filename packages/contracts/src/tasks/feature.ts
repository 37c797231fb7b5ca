import { z } from "zod";
import { ArtifactId, Note } from "../artifacts.ts";
import { Retirement } from "../baseline.ts";
import { Approach, Blueprint, FeatureSize, ReviewFinding, ReviewFocus } from "../feature.ts";
import { Snapshot } from "../snapshot.ts";
import { Question } from "../views.ts";

/** What every agent of a feature gets: the repository, and the papers of the phases so far. */
const Premised = z.object({ start: Snapshot, premises: z.array(Note) });
const WithEssentials = Premised.extend({ essentials: z.array(z.string()) });

const Asked = z.object({ note: ArtifactId, questions: z.array(Question.pick({ text: true, recommended: true })) });

export const FEATURE_TASKS = {
  "elira.discover": {
    input: Premised.extend({ mayAsk: z.boolean() }),
    result: Asked.extend({ size: FeatureSize.optional() }),
  },
  "alba.library": {
    // It has the web, and so gets no paper: any of them may quote the code.
    input: z.object({ libraries: z.array(z.string()) }),
    result: z.object({ note: ArtifactId }),
  },
  /** Finds the repository's setup and test commands, and puts them into the rules. */
  "alba.survey": { input: Premised.extend({ failures: z.array(Note) }), result: z.object({ surveyed: Snapshot }) },
  "sandbox.baseline": {
    /** `usual`: with the commands that the repository's manifests imply. `tried` then holds them. */
    input: z.object({ start: Snapshot, usual: z.boolean().optional() }),
    result: z.discriminatedUnion("works", [
      z.object({ works: z.literal(true), trunk: Snapshot, summary: z.string(), note: ArtifactId }),
      z.object({ works: z.literal(false), summary: z.string(), note: ArtifactId, tried: Snapshot.optional() }),
    ]),
  },
  "elira.clarify": { input: WithEssentials, result: Asked },
  "elira.design": {
    input: WithEssentials.extend({
      approach: Approach,
      /** The feature is taken for small, and has no other architect. */
      alone: z.boolean().optional(),
      feedback: z.array(Note),
      earlier: z.object({ note: ArtifactId, transcript: ArtifactId.optional() }).optional(),
    }),
    result: z.object({ blueprint: Blueprint, problems: z.array(z.string()), size: FeatureSize.optional() }),
  },
  "elira.compare": {
    input: Premised.extend({ blueprints: z.array(Blueprint) }),
    result: z.object({ recommended: Approach.nullable(), why: z.string() }),
  },
  /** Gives the trunk the chosen plan's commands, if they work, and takes the retired checks out of its rules. */
  "sandbox.adopt": {
    input: z.object({ trunk: Snapshot, plan: ArtifactId, retired: z.array(Retirement) }),
    /** `unfit` says why the blueprint cannot be built here. */
    result: z.object({ trunk: Snapshot, notes: z.array(Note), unfit: z.string().optional() }),
  },
  "vex.review": {
    input: Premised.extend({ base: Snapshot, focus: ReviewFocus }),
    result: z.object({ findings: z.array(ReviewFinding) }),
  },
  "elira.summarize": {
    input: Premised.extend({ base: Snapshot }),
    result: z.object({ note: ArtifactId, pullRequest: ArtifactId }),
  },
  /** Joins a phase's notes into one Markdown paper. */
  "notary.paper": {
    input: z.object({
      title: z.string(),
      parts: z.array(Note),
      changes: z.object({ from: z.string(), to: z.string() }).optional(),
    }),
    result: z.object({ paper: ArtifactId }),
  },
};
