import type { BuildOrder } from "@floorforge/contracts";
import { reviseBuilding } from "../building/revise.ts";
import { buildingStageDone } from "../building/schedule.ts";
import { sealed, sealInput } from "../building/seal.ts";
import { buildingView, plannedView } from "../building/status.ts";
import { newPanel, panelView } from "../doc/panel.ts";
import type { Workflow } from "../engine/workflow.ts";
import { required } from "../floor/state.ts";
import { forecastOf } from "./forecast.ts";
import { BuildWork, planCritiqued, planned, planReviewed, skeletonTried, trySkeleton } from "./planning.ts";

const forecastFor = ({ yardstick, draft }: BuildWork) => yardstick && draft && forecastOf(yardstick, draft.floors);

/** plan → skeleton → reviews, if asked for → floors → seal */
export const buildWorkflow: Workflow<BuildOrder, BuildWork> = {
  work: BuildWork,

  start({ policy, given, reviewPlan, refinePlan, planOnly }, step) {
    if (given) trySkeleton(given, step);
    else step.open("elira.plan", { feedback: [] });
    const panel = refinePlan && newPanel(refinePlan);
    const planning = given ? { given: true, draft: given } : { given: false, startedAt: step.at };
    return { policy, words: [], reviewPlan, planOnly, returns: 0, panel, ...planning };
  },

  stageDone(work, stage, step) {
    if (stage.task === "elira.plan") return planned(work, stage, step);
    if (stage.task === "sandbox.skeleton") return skeletonTried(work, stage, step);
    if (stage.task === "vex.critique") return planCritiqued(work, stage, step);
    const building = required(work.building, "plan");
    if (stage.task === "notary.seal") return sealed(building, stage, step);
    buildingStageDone(building, stage, step);
    if (!step.isIdle) return;
    const [forecast, since] = [forecastFor(work), work.startedAt];
    step.open("notary.seal", {
      ...sealInput(building, []),
      ...(forecast && since && { forecast: { ...forecast, since } }),
    });
  },

  answered: planReviewed,

  revise({ building, planOnly }, revision, step) {
    if (building) return reviseBuilding(building, revision, step);
    if (revision.fix || revision.edits) return "This goal only made a plan, and built nothing.";
    return planOnly ? "This goal only makes a plan. Plan again, with these words in the goal." : undefined;
  },

  view(work) {
    const { draft, trunk, building, planOnly, panel } = work;
    const reviews = panel && panelView(panel);
    if (!draft || !trunk) return { floors: [], planOnly, ...reviews };
    return {
      ...(building ? buildingView(building) : { floors: draft.floors.map(plannedView), plan: draft.plan }),
      skeleton: trunk.commit,
      howToRun: draft.howToRun ?? undefined,
      forecast: forecastFor(work),
      planOnly,
      ...reviews,
    };
  },
};
