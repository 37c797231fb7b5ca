import { type Done, resultOf } from "../engine/workflow.ts";
import { openDispute } from "./dispute.ts";
import { noticeFlaky } from "./endings.ts";
import { repair } from "./repair.ts";
import { openCheck, openChecks, openReview } from "./stages.ts";
import type { BuilderTask, Site } from "./state.ts";

/** However a builder's stage ends, it is the checks that decide. */
export function built(site: Site, { task, input, outcome }: Done<BuilderTask>): void {
  const { floor } = site;
  floor.lastChange = outcome.finished ? outcome.result.note : undefined;
  if (!outcome.finished) {
    floor.candidate = outcome.snapshot ?? input.start;
    floor.history.push({ title: `${task} stopped before it submitted`, text: outcome.reason });
    openCheck(site);
    return;
  }
  const { candidate, note, dispute } = outcome.result;
  floor.candidate = candidate;
  const account = { title: `What ${task} says it did`, artifact: note };
  floor.history.push(account);
  floor.accounts = [...(floor.accounts ?? []), account];
  if (dispute && input.mayDispute) {
    floor.tries.freeRepairs++;
    openDispute(site, task, { title: `${task} disputes the checks`, artifact: dispute });
  } else {
    openCheck(site);
  }
}

export function checked(site: Site, stage: Done<"sandbox.check">): void {
  const { floor } = site;
  const { outcome, candidate, report, note, summary, flaky } = resultOf(stage);
  Object.assign(floor, { candidate, report });
  noticeFlaky(site, flaky);
  if (outcome === "passed") {
    openReview(site, "vex.gate2");
    return;
  }
  floor.history.push({ title: "The check stage failed", artifact: note, untrusted: true });
  if (outcome === "unmatched" && !floor.tries.namesCorrected) {
    floor.tries.namesCorrected = true;
    openChecks(site, "names");
  } else {
    repair(site, summary);
  }
}
