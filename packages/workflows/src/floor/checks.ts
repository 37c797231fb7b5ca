import type { Snapshot } from "@floorforge/contracts";
import { type Done, resultOf } from "../engine/workflow.ts";
import { block, goLive } from "./endings.ts";
import { repair } from "./repair.ts";
import { openBuilder, openCheck, reopenChecks } from "./stages.ts";
import { LIMITS, required, type Site } from "./state.ts";

export function checksWritten(site: Site, { outcome }: Done<"vex.checks">): void {
  const { floor, step } = site;
  if (!outcome.finished) {
    floor.history.push({ title: "Vex submitted no checks", text: outcome.reason });
    sendBack(site, outcome.reason);
    return;
  }
  floor.amended = outcome.result.amended;
  const mustFail = !floor.refactor || floor.hasLanded;
  step.open("sandbox.red", { base: required(floor.base, "base"), tests: outcome.result.tests, mustFail }, floor.id);
}

export function ranRed(site: Site, stage: Done<"sandbox.red">): void {
  const { floor } = site;
  const { sound, summary, note, tests } = resultOf(stage);
  if (!sound) {
    floor.history.push({ title: "The red run sent the checks back", artifact: note, untrusted: true });
    sendBack(site, summary, tests);
    return;
  }
  floor.tests = tests;
  if (floor.candidate || floor.hasLanded) {
    floor.candidate ??= tests;
    openCheck(site);
    return;
  }
  floor.tries.iterations = 1;
  // Once there is code this says nothing, so it stays out of the history.
  const red = { title: "The red run: the checks before any work", artifact: note, untrusted: true };
  openBuilder(site, "david.build", tests, [red]);
}

function sendBack(site: Site, why: string, draft?: Snapshot): void {
  const { floor } = site;
  const purpose = floor.checksPurpose;
  if (purpose === "names") repair(site, "Named tests are missing from the JUnit report.");
  // A complaint adds to the floor's checks, so a draft that missed is dropped rather than added to.
  else if (floor.tries.checksReturns++ < LIMITS.checksReturns)
    reopenChecks(site, purpose === "complaint" ? undefined : draft);
  else if (purpose === "complaint" && floor.hasLanded)
    goLive(site, `No check reproduced the complaint, so nothing was changed. ${why}`);
  else block(site, `Vex wrote no sound checks in ${LIMITS.checksReturns + 1} tries. ${why}`);
}
