import type { Fact, Note } from "@floorforge/contracts";
import { all, latest, since, trialsLack } from "@floorforge/proof";
import { furthestRacer, type Story } from "./story.ts";

/** The latest findings, with what has been said of them since. */
export function researchNotes({ facts }: Story): Note[] {
  const studies = all(facts, "researched", "gated");
  const whole = studies.findLastIndex((fact) => fact.kind === "researched" && !fact.cutShort);
  return studies
    .slice(Math.max(whole, 0))
    .flatMap((fact) => (fact.kind === "gated" ? (fact.concerns ?? []) : fact.note));
}

/** What has happened since the floor last landed, oldest first. */
export const historyNotes = ({ facts }: Story): Note[] => since(facts, latest(facts, "landed")).flatMap(notesOf);

const output = (title: string, artifact: string): Note => ({ title, artifact, untrusted: true });

function notesOf(fact: Fact): Note | Note[] {
  switch (fact.kind) {
    case "reopened":
      return fact.problem ? { title: "The user's complaint", text: fact.problem } : [];
    case "wrote":
      return fact.reason ? { title: "Vex submitted no checks", text: fact.reason } : [];
    case "red":
      return fact.sound ? [] : output("The red run sent the checks back", fact.note);
    case "built":
      return [
        fact.account,
        ...(fact.dispute ? [{ title: `${fact.task} disputes the checks`, artifact: fact.dispute }] : []),
      ];
    case "checked":
      return fact.outcome === "passed" ? [] : output("The check stage failed", fact.note);
    case "reviewed":
      return fact.note ?? [];
    case "tried":
      return trialsLack(fact.trials, "first") ? output("The checks passed, but the trials found fault", fact.note) : [];
    case "ruled":
      return { title: rulingTitle(fact.upheld), text: fact.ruling };
    case "bounced":
      return output("The floor was approved, but could not land on the trunk", fact.note);
    case "faltered":
      return {
        title: "After it landed",
        text: "Its checks failed in a later run on the trunk, and may pass only sometimes.",
      };
    default:
      return [];
  }
}

export const rulingTitle = (upheld: boolean): string =>
  upheld ? "Elira upheld the dispute" : "Elira ruled that the checks stand";

/** Once there is code this says nothing, so only the first builder is shown it. */
export function redRunNotes({ facts, candidate }: Story): Note[] {
  const red = latest(facts, "red");
  return red && !candidate ? [output("The red run: the checks before any work", red.note)] : [];
}

/** The history tells of both racers' work, and the next builder has only one. */
export function raceNotes(story: Story): Note[] {
  const racer = furthestRacer(story);
  if (!racer) return [];
  const which = `${racer.task}'s, which was judged ${racer.index === 0 ? "first" : "second"}`;
  const text = `The last two builders each started afresh. You have ${which}; what is said of the other's does not apply.`;
  return [{ title: "Whose work you start from", text }];
}

/** One line for each thing that went wrong with its code. */
export const failuresOf = ({ facts }: Story): string[] =>
  facts.flatMap((fact) => {
    if (fact.kind === "tried") return trialsLack(fact.trials, "strengthened")?.why ?? [];
    if (fact.kind === "reviewed") return fact.approved ? [] : fact.summary;
    return (fact.kind === "checked" || fact.kind === "bounced") && fact.outcome !== "passed" ? fact.summary : [];
  });
