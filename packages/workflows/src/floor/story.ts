import type { Fact, Layers, Note } from "@floorforge/contracts";
import { all, counted, latest, latestPass, since } from "@floorforge/proof";

/** A floor's evidence, and what follows from it. */
export type Story = Partial<Layers> &
  Effort & {
    facts: Fact[];
    /** The facts of its first building or, once it has been fixed, of the latest fix. */
    pass: Fact[];
    /** A version of it is on the trunk, so that further work on it is a fix. */
    hasLanded: boolean;
  };

/** What one pass has used up. */
type Effort = {
  iterations: number;
  rescued: boolean;
  landingRepairs: number;
  /** The last builder disputed the checks, so its next try costs nothing. */
  owedRepair: boolean;
};

export function storyOf(evidence: readonly Fact[]): Story {
  const [facts, pass] = [counted(evidence), latestPass(evidence)];
  return { facts, pass, hasLanded: latest(facts, "landed") !== undefined, ...layersOf(facts), ...effortOf(pass) };
}

function layersOf(facts: Fact[]): Partial<Layers> {
  let layers: Partial<Layers> = {};
  for (const fact of facts) {
    if ((fact.kind === "based" || fact.kind === "reopened") && fact.base) layers = { base: fact.base };
    else if (fact.kind === "red" && fact.sound) layers.tests = fact.tests;
    else if (fact.kind === "built" || fact.kind === "checked") layers.candidate = fact.candidate;
    else if (fact.kind === "given") layers = { ...layers, tests: fact.tests, candidate: fact.candidate };
    else if (fact.kind === "bounced") layers = { base: fact.base, tests: fact.tests, candidate: fact.candidate };
  }
  return layers;
}

/** A builder's stage counts from when it is opened, so `atWork` may add those that have no result yet. */
export function effortOf(pass: Fact[], atWork: { task: string }[] = []): Effort {
  const effort = { iterations: 0, rescued: false, landingRepairs: 0, owedRepair: false };
  let bounced = false;
  for (const fact of [...pass, ...atWork.map(({ task }) => ({ kind: "built" as const, task, dispute: undefined }))]) {
    bounced ||= fact.kind === "bounced";
    if (fact.kind !== "built") continue;
    if (fact.task === "rescue.rebuild") effort.rescued = true;
    else if (!effort.owedRepair) effort[bounced ? "landingRepairs" : "iterations"]++;
    effort.owedRepair = fact.dispute !== undefined;
  }
  return effort;
}

/** The latest change to the code or the checks, and the facts since. */
export function attemptOf({ pass }: Story) {
  const change = pass.findLast(
    (fact) => ["built", "bounced", "reopened"].includes(fact.kind) || (fact.kind === "red" && fact.sound),
  );
  return { change, after: since(pass, change) };
}

/** The builders of a race that is being judged, in the order in which their work came. */
export function racersOf(story: Story) {
  const { change } = attemptOf(story);
  return change?.kind === "built" && change.racing ? all(story.pass, "built").filter(({ racing }) => racing) : [];
}

/** Of a race that nobody won: the last work that passed its checks, or else the last that its builder finished. */
export function furthestRacer(story: Story) {
  const runs = all(attemptOf(story).after, "checked");
  const tried = racersOf(story).flatMap(({ task, finished }, index) => {
    const run = runs[index];
    return run ? { task, finished, index, candidate: run.candidate, passed: run.outcome === "passed" } : [];
  });
  return tried.findLast(({ passed }) => passed) ?? tried.findLast(({ finished }) => finished) ?? tried.at(-1);
}

/** The commit that the user gave, until the floor has landed. */
export const givenHead = ({ facts, hasLanded }: Story) => (hasLanded ? undefined : latest(facts, "given")?.head);

/** Vex's tries at the checks that are being written now; none when anything else has happened since. */
export function draftsOf({ pass }: Story) {
  const settled = pass.findLast((fact) => (fact.kind === "red" ? fact.sound : !["wrote", "based"].includes(fact.kind)));
  return all(since(pass, settled), "wrote", "red");
}

/** The claim that the checks are wrong: a reviewer's, or else the builder's. */
export function claimOf(story: Story): Note | undefined {
  const { change, after } = attemptOf(story);
  const rejection = all(after, "reviewed").findLast(({ cause }) => cause === "checks");
  if (rejection) return rejection.note;
  if (change?.kind !== "built" || !change.dispute) return undefined;
  return { title: `${change.task} disputes the checks`, artifact: change.dispute };
}
