import type { ArtifactId, DocMode, Note } from "@floorforge/contracts";
import type { Panel } from "./panel.ts";

export type Explorer = { angle: string; transcript?: ArtifactId | undefined; busy: boolean };

export type Team = {
  explorers: Explorer[];
  /** Passes of exploration that have begun. */
  passes: number;
  /** The findings of each pass, oldest first. */
  findings: { angle: string; pass: number; note: ArtifactId }[];
  /** How many of them the planner has been shown. */
  shown: number;
};

export type Writer = "david.draft" | "elira.draft";

export type DocWork = {
  commit?: string | undefined;
  mode?: DocMode | undefined;
  path?: string | undefined;
  original?: ArtifactId | undefined;
  panel: Panel;
  team?: Team | undefined;
  transcripts: Partial<Record<Writer, ArtifactId>>;
  /** The latest draft. In a team it is the planner's until the scribe has polished it. */
  draft?: { artifact: ArtifactId; wrongPaths: string[]; absentPaths: string[]; model: string };
  /** The open writer's stage is already its second try. */
  retrying: boolean;
};

/** What every agent of the goal is told. */
export const premisesOf = ({ path, original }: DocWork): Note[] => [
  ...(path ? [{ title: "Where the document will be saved", text: path }] : []),
  ...(original
    ? [{ title: "The existing document, which is to be revised", artifact: original, untrusted: true }]
    : []),
];
