import { oneLine } from "@floorforge/contracts";
import { type Done, resultOf } from "../engine/workflow.ts";
import { block, goLive, noticeFlaky } from "./endings.ts";
import { canRepair, repair } from "./repair.ts";
import { openChecks } from "./stages.ts";
import { layersOf, required, type Site } from "./state.ts";

export function openLanding({ building, floor, step }: Site): void {
  floor.waitsFor = undefined;
  building.landing = floor.id;
  const subject = oneLine(floor.hasLanded ? `Fix: ${floor.title}` : floor.title, 72);
  const message = `${subject}\n\nFloor: ${floor.id}\n`;
  const report = required(floor.report, "check report");
  step.open("sandbox.land", { ...layersOf(floor), trunk: building.trunk, report, message }, floor.id);
}

export function landed(site: Site, stage: Done<"sandbox.land">): void {
  const { building, floor } = site;
  const result = resultOf(stage);
  building.landing = undefined;
  if (result.outcome === "proposed") {
    if (result.expectedTrunk !== building.trunk.commit) {
      floor.waitsFor = "landing";
      return;
    }
    Object.assign(building, { trunk: result.landed, proof: result.report });
    const amendedOnTrunk = [...new Set([...(floor.amendedOnTrunk ?? []), ...floor.amended])];
    Object.assign(floor, { report: result.report, hasLanded: true, amendedOnTrunk });
    noticeFlaky(site, result.flaky);
    goLive(site);
    return;
  }
  const { base, tests, candidate, report, note, summary } = result;
  Object.assign(floor, { base, tests, candidate, report, reviewed: {} });
  floor.history.push({
    title: "The floor was approved, but could not land on the trunk",
    artifact: note,
    untrusted: true,
  });
  floor.tries.landingRepairs ??= 0;
  if (result.outcome !== "tests-conflict") repair(site, summary);
  else if (canRepair(floor.tries)) openChecks(site, "conflict");
  else block(site, summary);
}
