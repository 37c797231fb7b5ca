import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";
import { GoalRepository, RepositoryRequest } from "./repository.ts";
import { CommonOrder, CommonRequest } from "./requests.ts";
import { DocMode, Reviewing } from "./reviews.ts";

/** A model writes the whole document again in one reply, which holds about this much. */
export const MAX_DOCUMENT_BYTES = 100 * 1024;

export const DocumentText = z
  .string()
  .refine((text) => new TextEncoder().encode(text).length <= MAX_DOCUMENT_BYTES, "it is over the limit of 100 KB");

const DocChoices = Reviewing.extend({
  kind: z.literal("doc"),
  mode: DocMode.optional().describe("An implementation plan or a technical document; by default the author decides."),
  team: z.boolean().default(false).describe("Explorers, a planner and a scribe, in place of one author."),
  path: z.string().max(4000).optional().describe("Where in the repository the document will be, for its links."),
});

export const DocRequest = CommonRequest.extend(DocChoices.shape).extend({
  repository: RepositoryRequest.optional(),
  original: DocumentText.optional().describe("An existing document, to revise."),
});
export type DocRequest = z.infer<typeof DocRequest>;

export const DocOrder = CommonOrder.extend(DocChoices.shape).extend({
  repository: GoalRepository.optional(),
  original: ArtifactId.optional(),
});
export type DocOrder = z.infer<typeof DocOrder>;
