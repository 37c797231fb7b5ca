import type { FeatureOrder, FeaturePhase } from "@floorforge/contracts";
import { reviseBuilding } from "../building/revise.ts";
import { sealed } from "../building/seal.ts";
import { buildingView } from "../building/status.ts";
import { hasNews } from "../building/steering.ts";
import { type Decision, decide } from "../engine/decisions.ts";
import type { Step } from "../engine/step.ts";
import { resultOf, type Workflow } from "../engine/workflow.ts";
import { required } from "../floor/state.ts";
import { surveyed } from "../repository/baseline.ts";
import {
  adopted,
  blueprintAnswered,
  choicesOf,
  compared,
  design,
  designed,
  retirementsAnswered,
} from "./architecture.ts";
import { discover, discovered, requestAnswered } from "./discovery.ts";
import { explore, explored, ranBaseline, researched } from "./exploration.ts";
import { floorStageDone, implement, reenter } from "./implementation.ts";
import { papersOf } from "./papers.ts";
import { clarified, clarify, requirementsAnswered } from "./requirements.ts";
import { findingsAnswered, planFixes, review, reviewed } from "./review.ts";
import { FeatureWork, type Subject } from "./state.ts";
import { folderAnswered, isComplete, offerFolder, summarize, summarized } from "./summary.ts";

/** What follows each phase's paper. An unfinished feature is not reviewed until `fix` has finished it. */
const AFTER: Record<FeaturePhase, (work: FeatureWork, step: Step) => void> = {
  discovery: explore,
  exploration: clarify,
  requirements: design,
  architecture: implement,
  implementation: (work, step) => (isComplete(work) && !work.papers.review ? review : summarize)(work, step),
  review: (work, step) => (work.review.toFix.length > 0 ? planFixes : summarize)(work, step),
  summary: offerFolder,
};

const ANSWERED: Record<Subject, (work: FeatureWork, decisions: Decision[], step: Step, feedback?: string) => void> = {
  request: requestAnswered,
  requirements: requirementsAnswered,
  retirements: retirementsAnswered,
  findings: findingsAnswered,
  folder: folderAnswered,
};

export const featureWorkflow: Workflow<FeatureOrder, FeatureWork> = {
  work: FeatureWork,

  start({ base, yes, fixed, remembered, policy }, step) {
    const work: FeatureWork = {
      ...{ base, yes, fixed, remembered, policy },
      words: [],
      phase: "discovery",
      papers: {},
      retried: [],
      drafted: [],
      essentials: [],
      exploration: { reports: {}, explorersLeft: 0, files: [], libraries: [], failures: [] },
      architecture: { designs: {}, working: {}, feedback: [], record: [] },
      review: { found: {}, toFix: [] },
    };
    discover(work, step);
    return work;
  },

  stageDone(work, stage, step) {
    switch (stage.task) {
      case "elira.discover":
        return discovered(work, stage, step);
      case "alba.explore":
        return explored(work, stage, step);
      case "alba.library":
        return researched(work, stage, step);
      case "alba.survey":
        return surveyed(work.exploration, stage, step);
      case "sandbox.baseline":
        return ranBaseline(work, stage, step);
      case "elira.clarify":
        return clarified(work, stage, step);
      case "elira.design":
        return designed(work, stage, step);
      case "elira.compare":
        return compared(work, stage, step);
      case "sandbox.adopt":
        return adopted(work, stage, step);
      case "vex.review":
        return reviewed(work, stage, step);
      case "elira.summarize":
        return summarized(work, stage, step);
      case "notary.paper":
        work.papers[work.phase] = resultOf(stage).paper;
        return AFTER[work.phase](work, step);
      case "notary.seal":
        work.pullRequest = resultOf(stage).pullRequest ?? work.pullRequest;
        if (hasNews(required(work.building, "plan"), step)) reenter(work);
        return sealed(required(work.building, "plan"), stage, step);
      default:
        return floorStageDone(work, stage, step);
    }
  },

  answered(work, answers, step) {
    const { asking } = work;
    if (!asking) return blueprintAnswered(work, answers, step);
    const decisions = decide(asking.questions, answers);
    if (typeof decisions === "string") return decisions;
    work.asking = undefined;
    ANSWERED[asking.subject](work, decisions, step, answers.feedback);
    return undefined;
  },

  /** In a review or a summary a message waits: those end in a floor or in the seal, and both take it up. */
  revise(work, revision, step) {
    const hasEnded = step.isIdle && !work.asking;
    if (!work.building || !(hasEnded || (work.phase === "implementation" && !step.isOpen("notary.paper")))) return;
    const refusal = reviseBuilding(work.building, revision, step);
    if (!refusal) reenter(work);
    return refusal;
  },

  view(work) {
    const { phase, base, building, asking, architecture, pullRequest } = work;
    return {
      ...(building ? buildingView(building) : { floors: [] }),
      base: base.commit,
      howToRun: architecture.chosen?.howToRun ?? undefined,
      phase,
      papers: Object.fromEntries(papersOf(work).map(({ title, artifact }) => [title, artifact])),
      questions: asking?.questions,
      choices: choicesOf(work),
      pullRequest,
    };
  },
};
