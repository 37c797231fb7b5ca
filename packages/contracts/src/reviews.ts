import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";

const VENDOR_BY_NAME = new Map([
  ["anthropic", "anthropic"],
  ["claude", "anthropic"],
  ["openai", "openai"],
  ["gemini", "gemini"],
  ["google", "gemini"],
  ["local", "local"],
]);

const PROVIDERS = "anthropic openai gemini local bedrock vertex foundry azure openrouter claude-code".split(" ");

/** The vendor of a model, or of a reviewer's choice. */
export const vendorOf = (choice: string): string => choice.replace(/\/.*/s, "");

/** A vendor, which stands for its usual model, or `vendor/model`. */
export const ReviewerChoice = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^[^/]*/, (name) => VENDOR_BY_NAME.get(name.toLowerCase()) ?? name))
  .regex(new RegExp(`^(${PROVIDERS.join("|")})(/\\S{1,200})?$`), {
    error: ({ input }) =>
      `"${input}" is no reviewer; write a provider, alone or as in openai/<model>: ${PROVIDERS.join(", ")}`,
  });

export const Reviewers = z.array(ReviewerChoice).max(8);

export const MAX_ROUNDS = 20;

/** How a draft is reviewed. */
export const Reviewing = z.object({
  maxRounds: z.int().min(1).max(MAX_ROUNDS).default(3).describe("The most drafts that are reviewed."),
  reviewers: Reviewers.default([]).describe("Who reviews besides the author's vendor: each a vendor or vendor/model."),
});
export type Reviewing = z.infer<typeof Reviewing>;

/** What a reviewer says of a draft, on each of the five counts. */
export const Assessment = z.object({
  grounding: z.string(),
  clarity: z.string(),
  completeness: z.string(),
  feasibility: z.string(),
  testability: z.string(),
});

export const Review = z.object({
  reviewer: z.string().describe('A model, or "path check" for the check that code makes.'),
  critical: z.array(z.string()),
  suggestions: z.array(z.string()),
  assessment: Assessment.optional(),
  unavailable: z.string().optional().describe("Why it gave no review, and was left out."),
});
export type Review = z.infer<typeof Review>;

export const DraftVerdict = z.enum(["APPROVED", "NEEDS_REVISION", "UNREVIEWED"]);
export type DraftVerdict = z.infer<typeof DraftVerdict>;

export const Round = z.object({ number: z.int(), draft: ArtifactId, verdict: DraftVerdict, reviews: z.array(Review) });
export type Round = z.infer<typeof Round>;

/** What the author's draft is: an implementation plan, or a technical document. */
export const DocMode = z.enum(["plan", "doc"]);
export type DocMode = z.infer<typeof DocMode>;
