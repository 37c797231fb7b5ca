import { bulleted, type ExamFact, type Note, type PlannedFloor } from "@floorforge/contracts";
import { all, latest, since } from "@floorforge/proof";
import type { Job } from "../engine/workflow.ts";
import { type Building, required } from "../floor/state.ts";
import { type ExamDue, hiddenRound, isOutdated, type Sitting } from "./next.ts";

const OUTDATED = {
  title: "The user has said more",
  text: "Your draft is in the workspace. Remove what their latest messages overrule, examine what those ask for, and submit all of its checks again.",
};

export function examJob(building: Building, due: ExamDue): Job {
  const { plan, words, ground: base, trunk, floors, exam: facts } = building;
  const round = hiddenRound(facts);
  const draft = all(round, "wrote").findLast(({ exam }) => exam)?.exam;
  switch (due.task) {
    case "vex.exam": {
      const earlier = all(facts, "shown").flatMap((shown) => sittingBefore(facts, shown)?.exam ?? []);
      const last = latest(round, "wrote");
      const outdated = last && isOutdated(building, last) ? [OUTDATED] : [];
      const history = [...occasion(facts), ...since(round, last).flatMap(notesOf), ...outdated];
      return { task: due.task, input: { plan, words, base, start: draft ?? base, earlier, history } };
    }
    case "sandbox.vet": {
      const mustFail = floors.some(({ refactor }) => !refactor);
      return { task: due.task, input: { base, exam: required(draft, "exam"), mustFail } };
    }
    case "sandbox.exam": {
      const suspects = all(round, "sat")
        .filter((sat) => sat.trunk === trunk.commit && sat.exam.commit === draft?.commit)
        .flatMap(({ failures }) => failures.map(({ criterion }) => criterion));
      const input = { base, exam: required(draft, "exam"), trunk, dropped: due.dropped, suspects };
      return { task: due.task, input: { ...input, once: !building.policy.trials } };
    }
    case "elira.triage": {
      const { on, failures, note } = due.sat;
      return { task: due.task, input: { plan, words, on, failures, note } };
    }
    case "notary.extend":
      return { task: due.task, input: { plan, floor: repairFloor(building, due.sat), exam: due.sat.on } };
  }
}

const sittingBefore = (facts: ExamFact[], fact: ExamFact) => latest(facts.slice(0, facts.indexOf(fact)), "sat");

/** Why an exam is needed when there has been one. */
function occasion(facts: ExamFact[]): Note[] {
  const shown = latest(facts, "shown");
  if (!shown) return [];
  const quotes = [...new Set(sittingBefore(facts, shown)?.failures.map(({ quote }) => quote))];
  const text = shown.floor
    ? `The code failed on these words, and is being repaired:\n${bulleted(quotes)}`
    : "The result was delivered, with its exam or a report of it, and is being changed. Examine the user's words again, the latest first.";
  return [{ title: "Fresh checks are needed", text }];
}

/** What came of her last draft. The output of a run on the trunk stays out: she must not learn the code from it. */
function notesOf(fact: ExamFact): Note | Note[] {
  if ((fact.kind === "red" && !fact.sound) || (fact.kind === "sat" && fact.outcome === "unfit"))
    return { title: "Your exam was sent back", artifact: fact.note, untrusted: true };
  const overruled = fact.kind === "ruled" ? fact.rulings.filter(({ fault }) => fault === "exam") : [];
  const text = bulleted(overruled.map(({ criterion, reason }) => `${criterion}: ${reason}`));
  return overruled.length > 0 ? { title: "Elira overruled these checks", text } : [];
}

function repairFloor({ floors, exam }: Building, { failures }: Sitting): PlannedFloor {
  let number = 1;
  while (floors.some(({ id }) => id.toLowerCase() === `exam-${number}`)) number++;
  const rulings = all(exam, "ruled").flatMap((fact) => fact.rulings);
  const lines = failures.map(({ criterion, quote }) => {
    const reason = rulings.findLast((ruling) => ruling.criterion === criterion)?.reason ?? "";
    return `${criterion} The user's words: "${quote}" ${reason}`.trim();
  });
  return {
    id: `exam-${number}`,
    title: "Mend what the exam found",
    description: `The finished program fails these checks of the user's own words. Mend the cause, for all inputs, in whichever files it lies, and build what is missing: other checks of the same words will follow.\n\n${bulleted(lines)}`,
    interfaces: "",
    dependsOn: floors.map(({ id }) => id),
    acceptance: [...new Set(failures.map(({ criterion }) => criterion))].map((text) => ({ text, proof: "real" })),
    research: [],
    refactor: false,
  };
}
