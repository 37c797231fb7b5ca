import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";

export const FloorStatus = z.enum(["pending", "running", "live", "blocked", "skipped"]);
export type FloorStatus = z.infer<typeof FloorStatus>;

/** A floor's first building, or one fix of it. */
export const FloorPass = z.object({
  problem: z.string().optional().describe("The user's complaint."),
  iterations: z.int(),
  rescued: z.boolean(),
  ending: z
    .enum(["live", "blocked", "unchanged"])
    .optional()
    .describe("`unchanged`: no check reproduced the complaint."),
  reason: z.string().optional(),
});
export type FloorPass = z.infer<typeof FloorPass>;

export const FloorView = z.object({
  id: z.string(),
  title: z.string(),
  dependsOn: z.array(z.string()),
  status: FloorStatus,
  iterations: z.int(),
  rescued: z.boolean(),
  history: z.array(FloorPass).optional().describe("Once it has been fixed: its first building, and each fix."),
  task: z.string().optional().describe("The task of its open stage."),
  reason: z.string().optional().describe("Why it is blocked or skipped, or why a fix changed nothing."),
  report: ArtifactId.optional().describe("Its latest check report."),
  work: z.object({ from: z.string(), to: z.string() }).optional().describe("The commits of its latest work."),
  startedAt: z.iso.datetime().optional(),
  endedAt: z.iso.datetime().optional(),
});
export type FloorView = z.infer<typeof FloorView>;

export const Question = z.object({
  id: z.string(),
  text: z.string(),
  recommended: z.string(),
  options: z.array(z.string()).optional().describe("The only answers that it takes; without these, any text."),
});
export type Question = z.infer<typeof Question>;

export const Choice = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  recommended: z.boolean(),
  details: ArtifactId.optional().describe("The whole proposal, in Markdown."),
});
export type Choice = z.infer<typeof Choice>;

const Range = z.object({ low: z.number(), high: z.number() });
export const Forecast = z.object({ usd: Range, seconds: Range });
export type Forecast = z.infer<typeof Forecast>;
