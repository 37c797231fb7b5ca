// A floor's whole life:
//
//   (research → gate 1) → checks → red run → build → check ─┬─ gate 2 ──┬→ land → LIVE
//                                              ↑            ├─ approve ─┤
//                                              │            └─ trials ──┘
//                                              └─ Steven patches; then Rescue tries once; then BLOCKED
//
// A live floor whose checks later fail on the trunk is BLOCKED too. Such a run is added to its evidence as `faltered`,
// so `landingLack` here agrees with `floorLack`, which is asked of a commit.
import {
  type BuilderTask,
  type ChecksPurpose,
  type Fact,
  type Policy,
  type ReviewTask,
  type Snapshot,
  sameSnapshot,
} from "@floorforge/contracts";
import {
  all,
  candidateLack,
  landingLack,
  latest,
  reviewersOf,
  since,
  standingOfChecks,
  trialsLack,
} from "@floorforge/proof";
import { type Floor, required } from "./state.ts";
import { attemptOf, draftsOf, givenHead, racersOf, type Story, storyOf } from "./story.ts";

export type Due =
  | { task: "alba.research" | "vex.gate1" | "sandbox.red" | "sandbox.trials" | "elira.dispute" | ReviewTask }
  | { task: "vex.checks"; purpose: ChecksPurpose }
  | { task: BuilderTask; afresh?: boolean; racing?: boolean }
  | { task: "sandbox.check"; candidate: Snapshot }
  | { task: "sandbox.land"; alone: boolean };

/** `due` stays the same while those stages run. `waitsForBase`: nothing can go on until its dependencies are live. */
export type Next = { due: Due[]; waitsForBase?: true } | { ending: "live" | "blocked" | "unchanged"; reason?: string };

const due = (...stages: Due[]): Next => ({ due: stages });
const blocked = (reason: string): Next => ({ ending: "blocked", reason });
const WAIT_FOR_BASE: Next = { due: [], waitsForBase: true };

/** Each step gives nothing once the evidence has what that step is for. */
export function next(floor: Floor, policy: Policy): Next {
  const lack = landingLack(floor.evidence, policy);
  if (!lack) return { ending: "live" };
  if (floor.evidence.at(-1)?.kind === "faltered") return blocked(lack);
  const story = storyOf(floor.evidence);
  return (
    research(story, policy, floor.hasQuestions) ??
    checksUnderWay(story, policy) ??
    callForChecks(story, policy) ??
    building(story, policy) ??
    checking(story, policy) ??
    judging(story, policy) ??
    landing(story, policy)
  );
}

function research({ facts }: Story, { research, limits }: Policy, hasQuestions = false): Next | undefined {
  if ((research === "asked" && !hasQuestions) || latest(facts, "wrote", "red", "given")) return undefined;
  const study = latest(facts, "researched");
  if (!study) return due({ task: "alba.research" });
  if (study.cutShort) return undefined;
  const gate = latest(since(facts, study), "gated");
  if (!gate) return due({ task: "vex.gate1" });
  // Past the limit the floor goes on, with the concerns attached.
  const goesBack = gate.rejected && all(facts, "researched").length <= limits.researchReturns;
  return goesBack ? due({ task: "alba.research" }) : undefined;
}

/** Checks count once their red run is sound. That run waits for the real base, though the writing need not. */
function checksUnderWay(story: Story, { limits }: Policy): Next | undefined {
  const drafts = draftsOf(story);
  const [last, purpose] = [drafts.at(-1), latest(drafts, "wrote")?.purpose];
  if (!last || !purpose) return undefined;
  if (last.kind === "wrote" && last.tests) return story.base ? due({ task: "sandbox.red" }) : WAIT_FOR_BASE;
  // These are offered once; if nothing comes of them, the checks stand as they were.
  if (purpose === "names" || purpose === "strengthen") return undefined;
  if (all(drafts, "wrote").length <= limits.checksReturns) return due({ task: "vex.checks", purpose });
  const why = last.kind === "wrote" ? last.reason : last.summary;
  if (purpose === "complaint")
    return { ending: "unchanged", reason: `No check reproduced the complaint, so nothing was changed. ${why}` };
  return blocked(`Vex wrote no sound checks in ${limits.checksReturns + 1} tries. ${why}`);
}

function callForChecks(story: Story, { earlyChecks }: Policy): Next | undefined {
  const ask = (purpose: ChecksPurpose) => due({ task: "vex.checks", purpose });
  if (!story.base && !earlyChecks) return WAIT_FOR_BASE;
  if (!story.tests) return ask(story.hasLanded ? "complaint" : "first");
  const last = story.pass.at(-1);
  if (last?.kind === "reopened" && last.problem) return ask("complaint");
  if (last?.kind === "ruled" && last.upheld) return ask("dispute");
  if (last?.kind === "bounced" && last.outcome === "tests-conflict") return ask("conflict");
  return undefined;
}

/** However a builder's stage ends, it is the checks that decide. A fix is checked first, to show today's failure. */
function building(story: Story, policy: Policy): Next | undefined {
  if (!story.candidate) return story.hasLanded ? undefined : due({ task: "david.build", afresh: true });
  const { change, after } = attemptOf(story);
  if (change?.kind === "bounced") return repair(story, policy, change.summary);
  if (change?.kind !== "built") return undefined;
  if (change.dispute && !latest(after, "ruled")) return due({ task: "elira.dispute" });
  const awaited = change.racing ? RACE.filter(({ task }) => !racersOf(story).some((done) => done.task === task)) : [];
  return awaited.length > 0 ? due(...awaited) : undefined;
}

function checking(story: Story, policy: Policy): Next | undefined {
  const checked = latest(attemptOf(story).after, "checked");
  if (!checked) {
    const candidate = racersOf(story)[0]?.candidate ?? story.candidate ?? required(story.tests, "checks");
    return due({ task: "sandbox.check", candidate });
  }
  if (checked.outcome === "passed") return undefined;
  if (checked.outcome === "unmatched" && !policy.buildsNothing && !hasAsked(story, "names"))
    return due({ task: "vex.checks", purpose: "names" });
  return repair(story, policy, checked.summary);
}

/** The reviews and the trials run side by side, and all are heard before anyone acts on one. */
function judging(story: Story, policy: Policy): Next | undefined {
  const { pass } = story;
  const judged = since(pass, latest(pass, "checked"));
  const verdicts = reviewersOf(pass, policy).map((task) => ({ task, verdict: verdictOf(judged, task) }));
  const heardNow = policy.reviewsInTurn ? verdicts.filter(({ verdict }) => !verdict?.approved).slice(0, 1) : verdicts;
  const tried = latest(judged, "tried");
  const awaited: Due[] = heardNow.filter(({ verdict }) => !verdict).map(({ task }) => ({ task }));
  if (policy.trials && !tried) awaited.push({ task: "sandbox.trials" });
  if (awaited.length > 0) return due(...awaited);

  const rejections = verdicts.flatMap(({ verdict }) => (verdict?.approved === false ? [verdict] : []));
  const blames = (cause: string) => rejections.some((rejection) => rejection.cause === cause);
  if (blames("checks") && all(pass, "ruled").length < policy.limits.disputes) return due({ task: "elira.dispute" });
  if (blames("research") && !latest(judged, "researched") && nextBuilders(story, policy).length > 0)
    return due({ task: "alba.research" });
  if (rejections.length > 0) return repair(story, policy, rejections.map(({ summary }) => summary).join(" "));

  const standing = standingOfChecks(pass);
  const lack = tried && trialsLack(tried.trials, standing);
  if (!lack) return undefined;
  if (lack.cause === "code") return repair(story, policy, lack.why);
  return standing === "first" ? due({ task: "vex.checks", purpose: "strengthen" }) : blocked(lack.why);
}

/** An overruled reviewer has still not approved, and judges again knowing the ruling. */
function verdictOf(judged: Fact[], reviewer: ReviewTask) {
  const verdict = all(judged, "reviewed").findLast(({ task }) => task === reviewer);
  return verdict?.cause === "checks" && latest(since(judged, verdict), "ruled") ? undefined : verdict;
}

function landing(story: Story, policy: Policy): Next {
  const { facts, pass, candidate } = story;
  const lack = candidateLack(facts, required(candidate, "candidate"), policy);
  if (lack) return blocked(lack);
  // Given work lands as its author's own commits, which no merge with other floors would keep.
  const alone = !policy.landTogether || pass.at(-1)?.kind === "crowded" || givenHead(story) !== undefined;
  return due({ task: "sandbox.land", alone });
}

/** Gives a failure to whoever is next: the other racer's work, then a builder, then nobody. */
function repair(story: Story, policy: Policy, failure: string): Next {
  if (policy.buildsNothing) return blocked(failure);
  const untried = racersOf(story)[all(attemptOf(story).after, "checked").length];
  if (untried) return due({ task: "sandbox.check", candidate: untried.candidate });
  const builders = nextBuilders(story, policy);
  if (builders.length > 0) return due(...builders);
  const { landingRepairs, iterations } = story;
  const tried = landingRepairs > 0 ? `${landingRepairs} repairs of its landing` : `${iterations} iterations and Rescue`;
  return blocked(`After ${tried}: ${failure}`);
}

function nextBuilders(story: Story, { race, limits }: Policy): Due[] {
  const { pass, iterations, landingRepairs, rescued, owedRepair } = story;
  if (owedRepair) return [{ task: rescued && !latest(pass, "bounced") ? "rescue.rebuild" : "steven.fix" }];
  if (latest(pass, "bounced")) return landingRepairs < limits.landingRepairs ? [{ task: "steven.fix" }] : [];
  if (race && iterations + RACE.length <= limits.iterations && deservesRace(story)) return RACE;
  if (iterations < limits.iterations) return [{ task: "steven.fix" }];
  return rescued ? [] : [{ task: "rescue.rebuild", afresh: true }];
}

const RACE: Due[] = [
  { task: "david.build", afresh: true, racing: true },
  { task: "steven.fix", afresh: true, racing: true },
];

/** Two builders in a row have failed the same checks, so that one more patch is a poor bet. */
function deservesRace({ pass, tests }: Story): boolean {
  const builds = all(pass, "built");
  const lastTwo = all(since(pass, builds[0]), "checked").slice(-2);
  const failedThese = lastTwo.filter((run) => run.outcome === "failed" && tests && sameSnapshot(run.tests, tests));
  return builds.length >= 2 && failedThese.length === 2 && !builds.some(({ racing }) => racing);
}

const hasAsked = ({ pass }: Story, wanted: ChecksPurpose) =>
  all(pass, "wrote").some(({ purpose }) => purpose === wanted);
