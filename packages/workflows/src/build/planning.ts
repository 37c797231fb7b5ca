import { type Answers, ArtifactId, bulleted, Draft, Note, Policy, Snapshot } from "@floorforge/contracts";
import { z } from "zod";
import { startBuilding } from "../building/schedule.ts";
import { feedbackOf } from "../doc/feedback.ts";
import { openRound, Panel, reviewed, shortfallOf, wantsRevision } from "../doc/panel.ts";
import type { Step } from "../engine/step.ts";
import { type Done, type Refusal, resultOf } from "../engine/workflow.ts";
import { Building, required } from "../floor/state.ts";
import { Yardstick } from "./forecast.ts";

const MOST_RETURNS = 2;

export const BuildWork = z.object({
  /** The plan is the user's own, so Elira may not change it unasked. */
  given: z.boolean(),
  policy: Policy,
  /** The user's feedback on the plan. */
  words: z.array(Note),
  reviewPlan: z.boolean(),
  planOnly: z.boolean(),
  returns: z.int(),
  startedAt: z.iso.datetime().optional(),
  yardstick: Yardstick.optional(),
  draft: Draft.optional(),
  transcript: ArtifactId.optional(),
  authorModel: z.string().optional(),
  /** Set when the plan is to be refined. */
  panel: Panel.optional(),
  /** Set while the draft is sound and its skeleton works. */
  trunk: Snapshot.optional(),
  building: Building.optional(),
});
export type BuildWork = z.infer<typeof BuildWork>;

export function trySkeleton({ plan, skeleton }: Draft, step: Step): void {
  step.open("sandbox.skeleton", { plan, skeleton });
}

export function planned(work: BuildWork, { outcome }: Done<"elira.plan">, step: Step): void {
  if (!outcome.finished) {
    sendBack(work, outcome.reason, { title: "Your last try ended without a plan", text: outcome.reason }, step);
    return;
  }
  const { draft, problems, needsTrial, spentUsd, modelSeconds = 0 } = outcome.result;
  if (work.startedAt && spentUsd) work.yardstick ??= { usd: spentUsd, seconds: modelSeconds };
  Object.assign(work, { draft, transcript: outcome.transcript, authorModel: outcome.model });
  if (problems.length > 0)
    sendBack(work, problems.join(" "), { title: "The plan cannot be built", text: bulleted(problems) }, step);
  else if (needsTrial) trySkeleton(draft, step);
  else accept(work, draft.skeleton, step);
}

export function skeletonTried(work: BuildWork, stage: Done<"sandbox.skeleton">, step: Step): void {
  const result = resultOf(stage);
  if (result.works) accept(work, result.trunk, step);
  else if (work.given) step.end("failed", `The plan's skeleton does not work. ${result.summary}`);
  else
    sendBack(
      work,
      result.summary,
      { title: "The skeleton does not work", artifact: result.note, untrusted: true },
      step,
    );
}

export function planReviewed(work: BuildWork, { approve, feedback }: Answers, step: Step): Refusal {
  if (feedback) {
    const note = { title: "The user's feedback on the plan", text: feedback };
    work.words.push(note);
    revise(work, [note], step);
  } else if (approve) {
    build(work, step);
  } else {
    return "Approve the plan, give feedback on it, or cancel the goal.";
  }
  return undefined;
}

/** A plan that its reviewers did not approve is built only if the user says so. */
export function planCritiqued(work: BuildWork, stage: Done<"vex.critique">, step: Step): void {
  const panel = required(work.panel, "reviewers");
  const round = reviewed(panel, stage, step);
  if (!round) return;
  if (wantsRevision(panel, round)) revise(work, feedbackOf(panel.rounds), step);
  else if (round.verdict === "APPROVED") proceed(work, step);
  else if (work.planOnly) step.end("met", `Nothing was built. ${shortfallOf(round)}`);
  else step.ask("approval", `The plan needs your approval or feedback. ${shortfallOf(round)}`);
}

function revise(work: BuildWork, feedback: Note[], step: Step): void {
  Object.assign(work, { given: false, returns: 0, trunk: undefined });
  askElira(work, feedback, step);
}

function sendBack(work: BuildWork, why: string, feedback: Note, step: Step): void {
  if (work.returns++ < MOST_RETURNS) askElira(work, [feedback], step);
  else step.end("failed", `Elira made no usable plan in ${MOST_RETURNS + 1} tries. ${why}`);
}

function askElira({ draft, transcript }: BuildWork, feedback: Note[], step: Step): void {
  step.open("elira.plan", { feedback, earlier: draft && { draft, transcript } });
}

function accept(work: BuildWork, trunk: Snapshot, step: Step): void {
  const { floors, plan } = required(work.draft, "plan");
  work.trunk = trunk;
  step.emit({ type: "goal.planned", message: `Planned: ${floors.map(({ id }) => id).join(", ")}`, data: { plan } });
  if (work.panel) {
    const brief = { draft: plan, subject: "floors" as const, commit: trunk.commit, background: [] };
    openRound(work.panel, { ...brief, authorModel: required(work.authorModel, "author"), wrongPaths: [] }, step);
  } else {
    proceed(work, step);
  }
}

function proceed(work: BuildWork, step: Step): void {
  if (work.planOnly) step.end("met", "The plan is ready; nothing was built.");
  else if (work.reviewPlan) step.ask("approval", "The plan needs your approval or feedback.");
  else build(work, step);
}

function build(work: BuildWork, step: Step): void {
  const { plan, floors } = required(work.draft, "plan");
  const { policy, words } = work;
  const trunk = required(work.trunk, "trunk");
  work.building = startBuilding({ policy, plan, premises: words, words: [...words], trunk }, floors, step);
}
