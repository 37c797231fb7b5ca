import { type FloorOutline, outlineOf, withoutFloors } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import { type Done, type DoneStage, type Job, resultOf } from "../engine/workflow.ts";
import { EXAM_TASKS, nextOfExam } from "../exam/next.ts";
import { examStageDone, handOver } from "../exam/record.ts";
import { examJob } from "../exam/stages.ts";
import { next } from "../floor/next.ts";
import { noticesOf } from "../floor/notices.ts";
import { factOf, record } from "../floor/record.ts";
import { floorJob } from "../floor/stages.ts";
import { type Building, type Floor, newFloor } from "../floor/state.ts";
import { editsTaken, giveEdits, releaseEdits } from "./edits.ts";
import { endFloor } from "./endings.ts";
import { landed, openLanding, type Ready, recordFaltering } from "./landing.ts";
import { blockerOf, dependenciesOf, endingOf, hasBase, isLive } from "./status.ts";
import { hasNews, openSteering, steered } from "./steering.ts";

type Ground = Pick<Building, "policy" | "plan" | "premises" | "words" | "essentials" | "trunk">;

export function startBuilding(ground: Ground, outlines: FloorOutline[], step: Step): Building {
  const floors = outlines.map((outline) => newFloor(outline, step.at));
  const building: Building = { ...ground, ground: ground.trunk, floors, exam: [] };
  schedule(building, step);
  return building;
}

/** Adds a stage's result to the evidence, and starts what has become due. */
export function buildingStageDone(building: Building, stage: DoneStage, step: Step): void {
  const floor = building.floors.find(({ id }) => id === stage.floor);
  for (const message of noticesOf(stage))
    step.emit({ type: floor ? "floor.notice" : "goal.notice", floor: floor?.id, message });
  if (stage.task === "sandbox.land") landed(building, stage, step.at);
  else if (stage.task === "notary.extend") extended(building, stage, step.at);
  else if (stage.task === "sandbox.take") editsTaken(building, stage, step);
  else if (stage.task === "elira.steer") steered(building, stage, step);
  else if (floor) record(floor, factOf(floor, stage), step.at);
  else examStageDone(building, stage, step);
  schedule(building, step);
}

function extended(building: Building, stage: Done<"notary.extend">, at: string): void {
  building.plan = resultOf(stage).plan;
  if (stage.input.dropped) building.floors = withoutFloors(building.floors, stage.input.dropped);
  for (const outline of outlineOf({ floors: [stage.input.floor] })) {
    const floor = newFloor(outline, at);
    building.floors.push(floor);
    if (stage.input.exam) handOver(building, floor, stage, at);
    giveEdits(building, floor, at);
  }
}

/** Starts whatever is due and not yet open. There are no waves: a stage starts when its inputs exist. */
export function schedule(building: Building, step: Step): void {
  const open = ({ task, input }: Job, floor?: string) => step.open(task, input, floor);
  const ready: Ready[] = [];
  // Here, and not where a run comes in, since a fix that changes nothing brings an earlier landing back.
  recordFaltering(building, step.at);
  // Until Elira has ruled on a message, floors under way go on, but nothing begins, lands or is examined.
  const steering = !building.edits && hasNews(building, step);
  for (const floor of building.floors) {
    if (endingOf(floor) || blockerOf(building, floor) || (steering && !hasBase(floor))) continue;
    const coming = nextOnItsBase(building, floor, step);
    if ("ending" in coming) {
      endFloor(building, floor, coming, step);
      releaseEdits(building, floor, step);
      // Floors earlier in the plan may have been waiting for this one.
      schedule(building, step);
      return;
    }
    for (const due of coming.due) {
      if (due.task === "sandbox.land") ready.push({ floor, alone: due.alone });
      else if (!step.isOpen(due.task, floor.id)) open(floorJob(building, floor, due), floor.id);
    }
  }
  if (steering) {
    openSteering(building, step);
    return;
  }
  openLanding(building, ready, step);
  if (building.edits) return;
  const { due } = nextOfExam(building, building.floors.every(isLive));
  if (due && !EXAM_TASKS.some((task) => step.isOpen(task))) open(examJob(building, due));
}

/** A floor takes the trunk as its base when it first needs one and its dependencies are live. */
function nextOnItsBase(building: Building, floor: Floor, step: Step) {
  const coming = next(floor, building.policy);
  if (!("waitsForBase" in coming) || !dependenciesOf(building, floor).every(isLive)) return coming;
  record(floor, { kind: "based", base: building.trunk }, step.at);
  step.emit({ type: "floor.started", floor: floor.id, message: `${floor.title} has started` });
  return next(floor, building.policy);
}
