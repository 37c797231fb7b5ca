import type { Note } from "@floorforge/contracts";
import type { Done } from "../engine/workflow.ts";
import { briefOf, openCheck, openChecks, openReview } from "./stages.ts";
import { type BuilderTask, layersOf, type ReviewTask, required, type Site } from "./state.ts";

export function openDispute(site: Site, raisedBy: BuilderTask | ReviewTask, claim: Note): void {
  const { floor, step } = site;
  floor.tries.disputes++;
  floor.openDispute = { claim, raisedBy };
  floor.history.push(claim);
  step.open("elira.dispute", { ...briefOf(site), ...layersOf(floor) }, floor.id);
}

export function ruled(site: Site, { outcome }: Done<"elira.dispute">): void {
  const { floor, step } = site;
  const { claim, raisedBy } = required(floor.openDispute, "dispute");
  const { upheld, ruling } = outcome.finished
    ? outcome.result
    : { upheld: false, ruling: `No ruling was given: ${outcome.reason}` };
  const title = upheld ? "Elira upheld the dispute" : "Elira ruled that the checks stand";
  floor.openDispute = undefined;
  floor.rulings.push({ claim, upheld, ruling });
  floor.history.push({ title, text: ruling });
  step.emit({ type: "floor.notice", floor: floor.id, message: `${title}: ${ruling}` });

  if (upheld) openChecks(site, "dispute");
  // An overruled reviewer has still not approved, and judges again knowing the ruling.
  else if (raisedBy === "vex.gate2" || raisedBy === "elira.approve") openReview(site, raisedBy);
  else openCheck(site);
}
