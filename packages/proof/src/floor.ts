import {
  type Demands,
  type Dossier,
  type Fact,
  type ReviewTask,
  type Snapshot,
  sameSnapshot,
} from "@floorforge/contracts";
import { all, counted, latest, latestPass, since } from "./evidence.ts";
import { type Standing, trialsLack } from "./trials.ts";

/** What the evidence does not show. Nothing lacking is the only way to be proven. */
export type Lack = string | undefined;

/** LIVE: a proven candidate has landed, and the floor's checks hold on this commit. */
export function floorLack({ policy, floors, run }: Dossier, id: string, commit: string): Lack {
  const evidence = floors.find((floor) => floor.id === id)?.evidence ?? [];
  const lack = landingLack(evidence, policy);
  if (lack) return lack;
  if (!run || (run.on.commit !== commit && run.sealedAs !== commit)) return "No check has run on these files.";
  // A given change may come without tests. It then rests on the repository's, and the goal on the exam.
  const hasNoChecks = latest(evidence, "given")?.checks === 0 && !latest(counted(evidence), "red");
  return hasNoChecks || run.holds.includes(id) ? undefined : "Not all of its checks passed on these files.";
}

/** Only the latest pass counts: a fix that is not proven takes back what the floor had proven before. */
export function landingLack(evidence: readonly Fact[], demands: Demands): Lack {
  const pass = latestPass(evidence);
  const landed = latest(pass, "landed");
  if (!landed) return "It has not landed.";
  // A check that passes only sometimes proves nothing, so no later run that passes takes this back.
  if (latest(since(pass, landed), "faltered")) return "Its checks passed when it landed, and do not always pass now.";
  return candidateLack(evidence, landed.candidate, demands);
}

/** A candidate may land when sound checks passed on it, and all that is demanded followed on that very snapshot. */
export function candidateLack(evidence: readonly Fact[], candidate: Snapshot, demands: Demands): Lack {
  const pass = latestPass(evidence);
  const checked = latest(pass, "checked");
  if (checked?.outcome !== "passed" || !sameSnapshot(checked.candidate, candidate))
    return "Its checks have not passed on this commit.";
  if (!hadRedRun(counted(evidence), checked.tests)) return "Its checks were not tried before the work.";

  const judged = all(since(pass, checked), "reviewed", "tried").filter((fact) =>
    sameSnapshot(fact.candidate, candidate),
  );
  const wanting = reviewersOf(pass, demands).find(
    (reviewer) => !all(judged, "reviewed").findLast(({ task }) => task === reviewer)?.approved,
  );
  if (wanting) return `${wanting} has not approved this commit.`;
  if (!demands.trials) return undefined;
  const tried = latest(judged, "tried");
  return tried ? trialsLack(tried.trials, standingOfChecks(pass))?.why : "The trials have not run on this commit.";
}

/** Nobody has touched it, so only what runs judges it. */
const isAsGiven = (pass: Fact[]) => latest(pass, "given", "built")?.kind === "given";

export const reviewersOf = (pass: Fact[], { reviewers }: Demands): ReviewTask[] => (isAsGiven(pass) ? [] : reviewers);

export function standingOfChecks(pass: Fact[]): Standing {
  if (isAsGiven(pass)) return "given";
  return all(pass, "wrote").some(({ purpose }) => purpose === "strengthen") ? "strengthened" : "first";
}

/** They are the given checks or those of the latest sound red run, or those as a failed landing moved them onto a later trunk. */
function hadRedRun(facts: Fact[], tests: Snapshot): boolean {
  const red = all(facts, "red", "given").findLast((fact) => fact.kind === "given" || fact.sound);
  const moved = latest(since(facts, red), "bounced");
  return red !== undefined && moved?.outcome !== "tests-conflict" && sameSnapshot((moved ?? red).tests, tests);
}
