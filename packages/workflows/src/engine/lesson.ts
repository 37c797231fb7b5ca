import type { ArtifactId, ResearchGist } from "@floorforge/contracts";

/** What a floor that has ended leaves for pattern memory. */
export type Lesson = {
  at: string;
  plan: ArtifactId;
  floor: string;
  outcome: "live" | "blocked";
  approach: ResearchGist | undefined;
  failures: string[];
  /** The summary of the builder's stage that ended the failures. */
  fix: ArtifactId | undefined;
};
