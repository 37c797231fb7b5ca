import type { Note } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import type { Done } from "../engine/workflow.ts";
import { required } from "../floor/state.ts";
import { feedbackOf } from "./feedback.ts";
import { openRound } from "./panel.ts";
import { type DocWork, premisesOf, type Writer } from "./state.ts";
import { findingNotes } from "./team.ts";

const ask = (text: string): Note => ({ title: "What to do", text });
const REVISE = ask("Revise the draft so that no critical issue remains.");
const POLISH = ask(
  "You are the team's scribe. Polish the planner's draft: its order, wording and consistency. Keep every fact, " +
    "decision and path, add none of your own, and do not explore.",
);

const draftNotes = ({ draft }: DocWork, title: string): Note[] => (draft ? [{ title, artifact: draft.artifact }] : []);

function openWriter(work: DocWork, writer: Writer, background: Note[], news: Note[], step: Step): void {
  const { commit, mode, transcripts } = work;
  const transcript = transcripts[writer];
  const absentPaths = work.draft?.absentPaths ?? [];
  const told = { background: [...premisesOf(work), ...background], news };
  step.open(writer, { commit, mode, ...told, absentPaths, transcript, latest: work.draft?.artifact });
}

/** The author drafts or revises; in a team, the planner does. */
export function openDraft(work: DocWork, step: Step): void {
  const { team, panel } = work;
  const feedback = panel.rounds.length > 0 ? [...feedbackOf(panel.rounds), REVISE] : [];
  const reviewedDraft = draftNotes(work, "The draft as it was reviewed");
  if (!team) {
    openWriter(work, "david.draft", reviewedDraft, feedback, step);
    return;
  }
  const findings = findingNotes(team.findings);
  // The reviews are about the scribe's wording, which the planner has not seen.
  const news = [...findings.slice(team.shown), ...reviewedDraft, ...feedback];
  openWriter(work, "elira.draft", findings.slice(0, team.shown), news, step);
  team.shown = findings.length;
}

function openPolish(work: DocWork, step: Step): void {
  const news = [...feedbackOf(work.panel.rounds), ...draftNotes(work, "The planner's draft"), POLISH];
  openWriter(work, "david.draft", [], news, step);
}

function openReviews(work: DocWork, step: Step): void {
  const { artifact: draft, wrongPaths, model: authorModel } = required(work.draft, "draft");
  const subject = required(work.mode, "mode");
  const brief = { draft, subject, commit: work.commit, background: premisesOf(work) };
  openRound(work.panel, { ...brief, authorModel, wrongPaths }, step);
}

export function drafted(work: DocWork, stage: Done<Writer>, step: Step): void {
  const { task, outcome } = stage;
  if (!outcome.finished) {
    noDraft(work, stage, outcome.reason, step);
    return;
  }
  const { draft: artifact, mode, ...paths } = outcome.result;
  work.draft = { artifact, ...paths, model: required(outcome.model, "author") };
  work.transcripts[task] = outcome.transcript;
  work.mode ??= mode;
  work.retrying = false;
  if (task === "elira.draft") openPolish(work, step);
  else openReviews(work, step);
}

function noDraft(work: DocWork, { task, input }: Done<Writer>, reason: string, step: Step): void {
  if (work.team && task === "david.draft") {
    step.emit({ type: "goal.notice", message: `The planner's draft is reviewed unpolished. ${reason}` });
    openReviews(work, step);
  } else if (!work.retrying) {
    work.retrying = true;
    step.open(task, {
      ...input,
      news: [...input.news, { title: "Your last try ended without a draft", text: reason }],
    });
  } else if (work.panel.rounds.length > 0) {
    step.end("blocked", `The author made no revision in two tries, so the last draft stands. ${reason}`);
  } else {
    step.end("failed", `The author made no draft in two tries. ${reason}`);
  }
}
