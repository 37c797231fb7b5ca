import { type Arrival, type FloorBrief, type Layers, oneLine, sameSnapshot } from "@floorforge/contracts";
import { all, latest, since } from "@floorforge/proof";
import type { Job } from "../engine/workflow.ts";
import type { Due } from "./next.ts";
import { historyNotes, raceNotes, redRunNotes, researchNotes } from "./notes.ts";
import { type Building, type Floor, required } from "./state.ts";
import { draftsOf, furthestRacer, givenHead, type Story, storyOf } from "./story.ts";

const layersOf = ({ base, tests, candidate }: Story): Layers => ({
  base: required(base, "base"),
  tests: required(tests, "checks"),
  candidate: required(candidate, "candidate"),
});

const reportOf = ({ facts }: Story) => required(latest(facts, "checked"), "check report").report;

/** A stage that is due, with the part of the evidence that it needs. */
export function floorJob(building: Building, floor: Floor, due: Due): Job {
  const { plan, premises, essentials, trunk, policy } = building;
  const story = storyOf(floor.evidence);
  const { facts, pass } = story;
  const brief: FloorBrief = {
    plan,
    premises,
    essentials,
    research: researchNotes(story),
    history: historyNotes(story),
  };
  switch (due.task) {
    case "alba.research":
    case "vex.gate1":
      return { task: due.task, input: brief };
    case "vex.checks": {
      const base = story.base ?? trunk;
      // A complaint adds to the floor's checks, so a draft that missed is dropped rather than added to.
      const draft = due.purpose === "complaint" ? undefined : latest(draftsOf(story), "red")?.tests;
      return { task: due.task, input: { ...brief, base, start: draft ?? story.tests ?? base, purpose: due.purpose } };
    }
    case "sandbox.red": {
      const { on, tests } = required(latest(pass, "wrote"), "checks");
      const base = required(story.base, "base");
      const writtenOn = sameSnapshot(on, base) ? undefined : on;
      const mustFail = !floor.refactor || story.hasLanded;
      return { task: due.task, input: { base, tests: required(tests, "checks"), writtenOn, mustFail } };
    }
    case "david.build":
    case "steven.fix":
    case "rescue.rebuild": {
      const { afresh, racing } = due;
      // Work that was given is repaired, never thrown away.
      const beginning = (story.hasLanded ? undefined : latest(facts, "given")?.candidate) ?? story.tests;
      const soFar = furthestRacer(story)?.candidate ?? story.candidate;
      const start = required(afresh ? beginning : soFar, "work to start from");
      const mayDispute = !racing && all(pass, "ruled").length < policy.limits.disputes;
      const history = [...brief.history, ...redRunNotes(story), ...(afresh ? [] : raceNotes(story))];
      return {
        task: due.task,
        input: { ...brief, history, base: required(story.base, "base"), start, mayDispute, racing },
      };
    }
    case "sandbox.check":
      return {
        task: due.task,
        input: { ...layersOf({ ...story, candidate: due.candidate }), given: givenHead(story) },
      };
    case "vex.gate2":
    case "elira.approve": {
      const reviewedBefore = all(sinceFreshStart(story), "reviewed").findLast(
        ({ task, approved, cause }) => task === due.task && (approved || cause),
      )?.candidate;
      return { task: due.task, input: { ...brief, ...layersOf(story), report: reportOf(story), reviewedBefore } };
    }
    case "sandbox.trials": {
      const layers = layersOf(story);
      const suspects = all(facts, "tried").flatMap(({ trials: { repeats } }) => (repeats.ran ? repeats.unsteady : []));
      const failedBefore = [
        ...all(since(facts, latest(facts, "landed")), "faltered"),
        ...all(pass, "checked").filter(({ outcome }) => outcome === "failed"),
      ].map(({ report }) => report);
      return { task: due.task, input: { ...layers, report: reportOf(story), suspects, failedBefore } };
    }
    case "elira.dispute":
      return { task: due.task, input: { ...brief, ...layersOf(story) } };
    case "sandbox.land":
      throw new Error("A landing is the building's to open, as it may take several floors");
  }
}

/** A review of other code, or on another base, is no earlier review of this. */
const sinceFreshStart = ({ pass }: Story) =>
  since(
    pass,
    pass.findLast(
      (fact) => fact.kind === "bounced" || (fact.kind === "built" && (fact.racing || fact.task === "rescue.rebuild")),
    ),
  );

export function arrivalOf(floor: Floor, trunk: string): Arrival {
  const story = storyOf(floor.evidence);
  const head = givenHead(story);
  // Once other floors have landed, given work must be merged like any other.
  const given = head !== undefined && (trunk === head || trunk === story.base?.commit);
  const subject = oneLine(story.hasLanded || trunk === head ? `Fix: ${floor.title}` : floor.title, 72);
  return {
    floor: floor.id,
    given,
    ...layersOf(story),
    report: reportOf(story),
    message: `${subject}\n\nFloor: ${floor.id}\n`,
  };
}
