import type { DoneStage } from "../engine/workflow.ts";
import { built, checked } from "./candidate.ts";
import { checksWritten, ranRed } from "./checks.ts";
import { ruled } from "./dispute.ts";
import { landed } from "./landing.ts";
import { passedGate1, researched } from "./research.ts";
import { reviewed } from "./review.ts";
import type { Site } from "./state.ts";

/** research → gate 1 → checks → red run → build → check → gate 2 → approve → land */
export function floorStageDone(site: Site, stage: DoneStage): void {
  switch (stage.task) {
    case "alba.research":
      researched(site, stage);
      break;
    case "vex.gate1":
      passedGate1(site, stage);
      break;
    case "vex.checks":
      checksWritten(site, stage);
      break;
    case "sandbox.red":
      ranRed(site, stage);
      break;
    case "david.build":
    case "steven.fix":
    case "rescue.rebuild":
      built(site, stage);
      break;
    case "sandbox.check":
      checked(site, stage);
      break;
    case "vex.gate2":
    case "elira.approve":
      reviewed(site, stage);
      break;
    case "elira.dispute":
      ruled(site, stage);
      break;
    case "sandbox.land":
      landed(site, stage);
      break;
    default:
      throw new Error(`${stage.task} is not a floor's task`);
  }
}
