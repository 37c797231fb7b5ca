import type { Note } from "@floorforge/contracts";
import type { Done } from "../engine/workflow.ts";
import { repair } from "./repair.ts";
import { briefOf, openResearch } from "./stages.ts";
import { LIMITS, type Site } from "./state.ts";

export function researched(site: Site, { outcome }: Done<"alba.research">): void {
  const { floor, step } = site;
  if (outcome.finished) {
    floor.research = [{ title: "Alba's research", artifact: outcome.result.note }];
    floor.approach = outcome.result.approach;
  } else {
    floor.research.push({ title: "Research was cut short", text: outcome.reason });
  }

  // With a candidate, a reviewer has blamed the research, and the floor is past gate 1.
  if (floor.candidate) repair(site, "A reviewer rejected the research.");
  else if (outcome.finished) step.open("vex.gate1", briefOf(site), floor.id);
  else floor.waitsFor = "dependencies";
}

export function passedGate1(site: Site, { outcome }: Done<"vex.gate1">): void {
  const { floor } = site;
  if (!outcome.finished) {
    floor.research.push({ title: "Gate 1 gave no verdict on this research", text: outcome.reason });
  } else if (!outcome.result.approved) {
    const concerns: Note = { title: "Gate 1's concerns about this research", artifact: outcome.result.note };
    floor.research.push(concerns);
    if (floor.researchReturns++ < LIMITS.researchReturns) {
      openResearch(site);
      return;
    }
  }
  floor.waitsFor = "dependencies";
}
