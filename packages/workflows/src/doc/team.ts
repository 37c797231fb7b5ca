import type { Note } from "@floorforge/contracts";
import type { Step } from "../engine/step.ts";
import type { Done } from "../engine/workflow.ts";
import { feedbackOf } from "./feedback.ts";
import { type DocWork, type Explorer, premisesOf, type Team } from "./state.ts";

const ANGLES = [
  "Structure: the parts that the task concerns, their entry points, and how data moves between them",
  "Precedent: similar work that exists already, what can be reused, and the conventions of code and documents",
  "Risk: what depends on those parts, their tests, their settings, and what could break or be overlooked",
];

const PASSES_BEFORE_DRAFTING = 2;

const SECOND_PASS = {
  title: "Your second pass",
  text: "Above are the other explorers' findings. Check what contradicts yours, and follow up what all of you missed.",
};
const AFTER_REVIEW = {
  title: "What to do",
  text: "A draft made from your findings was reviewed, as above. Find the facts that settle the issues within your angle.",
};

/** Without a repository there is nothing to explore. */
export const newTeam = (hasRepository: boolean): Team => ({
  explorers: hasRepository ? ANGLES.map((angle) => ({ angle, busy: false })) : [],
  ...{ passes: 0, findings: [], shown: 0 },
});

export const findingNotes = (findings: Team["findings"]): Note[] =>
  findings.map(({ angle, pass, note }) => ({ title: `Findings, pass ${pass}. ${angle}`, artifact: note }));

function newsFor({ panel }: DocWork, team: Team, { angle }: Explorer): Note[] {
  if (panel.rounds.length > 0) return [...feedbackOf(panel.rounds), AFTER_REVIEW];
  const others = team.findings.filter((finding) => finding.angle !== angle);
  return others.length > 0 ? [...findingNotes(others), SECOND_PASS] : [];
}

/** All explorers at once, each in its own conversation. */
export function openPass(work: DocWork, team: Team, commit: string, step: Step): void {
  team.passes++;
  for (const explorer of team.explorers) {
    const { angle, transcript } = explorer;
    const premises = [...(transcript ? [] : premisesOf(work)), ...newsFor(work, team, explorer)];
    explorer.busy = true;
    step.open("alba.explore", { commit, angle, premises, transcript });
  }
}

/** Takes one explorer's findings. True when the planner has all that it will get. */
export function explored(work: DocWork, team: Team, { input, outcome }: Done<"alba.explore">, step: Step): boolean {
  const { angle, commit } = input;
  for (const explorer of team.explorers.filter((each) => each.angle === angle)) {
    explorer.busy = false;
    if (outcome.finished) explorer.transcript = outcome.transcript;
  }
  if (outcome.finished) team.findings.push({ angle, pass: team.passes, note: outcome.result.note });
  else step.emit({ type: "goal.notice", message: `An explorer found nothing. ${outcome.reason}` });

  if (team.explorers.some(({ busy }) => busy)) return false;
  if (team.passes >= PASSES_BEFORE_DRAFTING) return true;
  openPass(work, team, commit, step);
  return false;
}
