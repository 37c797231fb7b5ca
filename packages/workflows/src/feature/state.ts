import type {
  Approach,
  ArtifactId,
  Blueprint,
  FeatureOrder,
  FeaturePhase,
  Note,
  Question,
  ReviewFinding,
  ReviewFocus,
  Snapshot,
} from "@floorforge/contracts";
import type { Building } from "../floor/state.ts";

export type Subject = "request" | "requirements" | "retirements" | "findings" | "folder";

export type Exploration = {
  /** By who reports: an angle, the library researcher or the baseline. */
  reports: Record<string, Note>;
  explorersLeft: number;
  /** Each explorer's essential files, the most important first. */
  files: string[][];
  libraries: string[];
  /** The baselines that did not work, and the rules of the last. */
  failures: Note[];
  failed?: { rules: ArtifactId | null; summary: string };
};

export type Architecture = {
  designs: Partial<Record<Approach, { blueprint: Blueprint; transcript?: ArtifactId | undefined }>>;
  /** The architects at work, with how often each has been sent back. */
  working: Partial<Record<Approach, number>>;
  lastProblem?: string;
  /** How often a chosen blueprint has proved unfit, and gone back. */
  unfit?: number;
  feedback: Note[];
  /** Set while the user has the choice. */
  offer?: { recommended: Approach; why: string } | undefined;
  chosen?: Blueprint;
  /** What goes into the paper. */
  record: Note[];
};

export type Review = {
  found: Partial<Record<ReviewFocus, ReviewFinding[] | null>>;
  toFix: ReviewFinding[];
};

export type FeatureWork = Pick<FeatureOrder, "yes" | "fixed"> & {
  phase: FeaturePhase;
  papers: Partial<Record<FeaturePhase, ArtifactId>>;
  /** The user's commit. Its rules gain the baseline, and then the blueprint's commands. */
  base: Snapshot;
  /** Stages that ended without a result, and have had their second try. */
  retried: string[];
  asking?: { subject: Subject; questions: Question[] } | undefined;
  /** The notes for the paper of a phase that asks questions. */
  drafted: Note[];
  essentials: string[];
  exploration: Exploration;
  architecture: Architecture;
  building?: Building;
  review: Review;
  pullRequest?: ArtifactId | undefined;
  keepsFolder?: boolean;
};
