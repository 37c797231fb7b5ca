import { z } from "zod";
import { ArtifactId } from "./artifacts.ts";
import { GoalKind } from "./kinds.ts";
import { DocMode, DraftVerdict, Round } from "./reviews.ts";
import { Choice, FloorView, Forecast, Question } from "./views.ts";

export const GoalStatus = z.enum(["running", "waiting", "met", "blocked", "failed", "cancelled"]);
export type GoalStatus = z.infer<typeof GoalStatus>;

export const WaitingFor = z.enum(["answers", "approval", "budget", "provider", "resume"]);
export type WaitingFor = z.infer<typeof WaitingFor>;

/** What a workflow shows of itself. A kind of goal adds fields of its own. */
export const WorkView = z.looseObject({
  floors: z.array(FloorView),
  plan: ArtifactId.optional(),
  trunk: z.string().optional().describe("The commit that the bundle holds."),
  skeleton: z.string().optional().describe("The commit that the plan starts from."),
  howToRun: z.string().optional(),
  forecast: Forecast.optional().describe("Once a build is planned: what the whole goal is likely to cost and take."),
  proofSummary: ArtifactId.optional().describe("Once it has ended: what was proven, in the user's own words, as JSON."),
  skillId: z.string().optional().describe("A skill goal's skill, signed or not, once it is in the library."),
  questions: z.array(Question).optional().describe("While it waits for answers."),
  choices: z.array(Choice).optional().describe("While it waits for approval of one of several proposals."),
  phase: z.string().optional().describe("Where a feature stands."),
  papers: z.record(z.string(), ArtifactId).optional().describe("A feature's numbered papers so far, by file name."),
  base: z.string().optional().describe("The uploaded commit that a feature starts from."),
  pullRequest: ArtifactId.optional().describe("A feature's pull request, in Markdown; its first line is the title."),
  agent: z.string().optional().describe("The agent to whom a question is put."),
  answer: z.string().optional().describe("The answer to a question, in Markdown."),
  rounds: z.array(Round).optional().describe("The finished rounds of a document's or a refined plan's review."),
  verdict: DraftVerdict.optional().describe("That of the latest round."),
  mode: DocMode.optional().describe("What kind of document it is."),
  original: ArtifactId.optional().describe("The document that it revises."),
  planOnly: z.boolean().optional().describe("The goal asks for a plan, and builds nothing."),
});
export type WorkView = z.infer<typeof WorkView>;

export const HostRulings = z.record(z.string(), z.boolean());
export type HostRulings = z.infer<typeof HostRulings>;

export const ToldMessage = z.object({
  id: z.string(),
  text: z.string(),
  at: z.iso.datetime(),
  decision: z.string().optional().describe("What Elira says that it changes, once she has ruled."),
});

/** The part of a goal that the planner writes. */
export const Progress = WorkView.extend({
  status: GoalStatus,
  waitingFor: WaitingFor.optional(),
  round: z.int().optional().describe("While it waits for answers or approval: what an answer to this wait names."),
  capped: z.boolean().optional().describe("It waits at its owner's monthly cap, so a larger budget does not help."),
  neededUsd: z.number().optional().describe("While it waits for budget: the whole budget that its next call needs."),
  resumesAt: z.iso.datetime().optional().describe("While it waits for a provider: when it tries again by itself."),
  reason: z.string().optional().describe("Why the goal waits, or why it is not met."),
  hosts: HostRulings.optional().describe("The hosts that its user has allowed setup to reach, or has refused."),
  messages: z.array(ToldMessage).optional().describe("The user's corrections, oldest first."),
  tasks: z.array(z.string()).describe("The tasks of its open stages."),
  budgetUsd: z.number(),
  updatedAt: z.iso.datetime(),
});
export type Progress = z.infer<typeof Progress>;

const UsdByName = z.record(z.string(), z.number());
export const Cost = z.object({
  byFloor: UsdByName,
  byAgent: UsdByName,
  byTask: UsdByName,
  byModel: UsdByName,
  estimatedUsd: z.number().describe("The part of `spentUsd` that is estimated, for calls that were cut short."),
  unconfirmedUsd: z
    .number()
    .describe("What those calls may have cost beyond that. It is not in `spentUsd`, but counts against the budget."),
});
export type Cost = z.infer<typeof Cost>;

export const Goal = Progress.extend({
  id: z.string(),
  kind: GoalKind,
  text: z.string(),
  slug: z.string(),
  owner: z.string().describe("The name of the token that started it."),
  replayed: z.boolean().describe("The models' replies came from a recording."),
  spentUsd: z.number(),
  cost: Cost,
  createdAt: z.iso.datetime(),
});
export type Goal = z.infer<typeof Goal>;

export const GoalPage = z.object({
  goals: z.array(Goal),
  next: z.string().nullable().describe("The `after` value for the next page."),
  leftOut: z.string().optional().describe("Says that archived goals are missing from the page, and why."),
});
export type GoalPage = z.infer<typeof GoalPage>;

export const hasEnded = (status: GoalStatus): boolean => status !== "running" && status !== "waiting";
