import { type Need, needOf } from "@floorforge/client";
import type { FloorView, Goal, GoalStatus, Trials } from "@floorforge/contracts";
import type { Stage } from "../live/story.ts";
import { capitalised } from "./format.ts";

export type Tone = "good" | "bad" | "busy" | "attention" | "quiet";
export type Label = { text: string; tone: Tone };

const TONES: Record<GoalStatus | FloorView["status"], Tone> = {
  running: "busy",
  waiting: "attention",
  met: "good",
  live: "good",
  blocked: "bad",
  failed: "bad",
  cancelled: "quiet",
  pending: "quiet",
  skipped: "quiet",
};

const WAITS: Record<Exclude<Need["for"], "retry">, string> = {
  answers: "Needs answers",
  approval: "Needs approval",
  choice: "Needs approval",
  budget: "Needs budget",
  cap: "At the monthly cap",
  provider: "Needs attention",
  resume: "Paused",
};

function goalState(goal: Goal): string {
  const need = needOf(goal);
  if (need && need.for !== "retry") return WAITS[need.for];
  return goal.planOnly && goal.status === "met" ? "Planned" : capitalised(goal.status);
}

export const goalLabel = (goal: Goal): Label => ({ text: goalState(goal), tone: TONES[goal.status] });

/** A floor that was under way keeps the status "running" when its goal stops. */
export function floorLabel({ status }: FloorView, goal: Goal): Label {
  if (status !== "running" || goal.status === "running") return { text: capitalised(status), tone: TONES[status] };
  return { text: goal.status === "waiting" ? "Waiting" : "Stopped", tone: "quiet" };
}

function trialsLabel({ repeats, mutants, spoiled }: Trials): Label {
  if (repeats.ran && repeats.unsteady.length > 0) return { text: "Flaky", tone: "bad" };
  if (spoiled.ran && spoiled.unmoved.length > 0) return { text: "Dead assertions", tone: "bad" };
  if (!mutants.ran) return { text: repeats.ran ? "Steady" : "Done", tone: "quiet" };
  const { caught, tried } = mutants;
  return { text: `${caught} of ${tried} caught`, tone: caught === tried ? "good" : "attention" };
}

export function stageLabel({ state, result = {} }: Stage): Label {
  if (state === "queued") return { text: "Queued", tone: "quiet" };
  if (state === "working") return { text: "Working", tone: "busy" };
  if (state === "stopped") return { text: "Stopped", tone: "attention" };
  const { approved, upheld, outcome, sound, works, passed, critical, trials, rulings } = result;
  const either = (good: boolean, yes: string, no: string): Label =>
    good ? { text: yes, tone: "good" } : { text: no, tone: "bad" };
  if (approved !== undefined) return either(approved, "Approved", "Rejected");
  if (upheld !== undefined) return { text: upheld ? "Upheld" : "Dismissed", tone: "attention" };
  if (trials) return trialsLabel(trials);
  if (rulings)
    return either(rulings.length > 0 && rulings.every(({ fault }) => fault === "exam"), "Overruled", "Needs repair");
  if (outcome === "proposed") return { text: "Landed", tone: "good" };
  if (outcome !== undefined) return either(outcome === "passed", "Passed", capitalised(outcome));
  if (passed !== undefined) return either(passed, "Passed", "Failed");
  if (critical !== undefined) return either(critical.length === 0, "Approved", "Needs revision");
  if (sound !== undefined) return either(sound, "Sound", "Unsound");
  if (works !== undefined) return either(works, "Works", "Failed");
  return { text: "Done", tone: "quiet" };
}

const KIND_NAMES: Partial<Record<Goal["kind"], string>> = {
  prove: "Proof",
  doc: "Document",
  ask: "Question",
  solo: "David alone",
};

const ACTIVITIES: Record<string, string> = {
  "elira.plan": "Planning",
  "elira.discover": "Discovery",
  "elira.clarify": "Requirements",
  "elira.compare": "Comparing blueprints",
  "elira.design": "Designing",
  "elira.approve": "Approval",
  "elira.dispute": "Ruling on a dispute",
  "alba.research": "Research",
  "alba.explore": "Exploring",
  "vex.gate1": "Gate 1",
  "vex.gate2": "Gate 2",
  "vex.checks": "Writing checks",
  "vex.critique": "Review",
  "david.build": "Building",
  "david.draft": "Drafting",
  "david.skill": "Writing the skill",
  "steven.skill": "Repairing the skill",
  "sandbox.skill": "Testing",
  "notary.skill": "Filing",
  "elira.draft": "Drafting",
  "steven.fix": "Patching",
  "rescue.rebuild": "Rebuilding",
  "sandbox.skeleton": "Trying the skeleton",
  "sandbox.red": "Red run",
  "sandbox.check": "Checking",
  "sandbox.trials": "Trials",
  "vex.exam": "Writing the exam",
  "sandbox.vet": "The exam's red run",
  "sandbox.exam": "The exam",
  "elira.outline": "Outlining the change",
  "sandbox.take": "Finding the change's tests",
  "elira.steer": "Ruling on your message",
  "elira.triage": "Ruling on the exam",
  "notary.extend": "Adding a floor",
  "sandbox.land": "Landing",
  "notary.seal": "Signing",
};

export const ownerOf = (task: string): string => task.split(".")[0] ?? task;
export const activityOf = (task: string): string => ACTIVITIES[task] ?? capitalised(task.split(".")[1] ?? task);
export const isAgentTask = (task: string): boolean => !["sandbox", "notary"].includes(ownerOf(task));
export const isBuilderTask = (task: string): boolean => /\.(build|fix|rebuild)$/.test(task);

export const kindOf = ({ kind }: Goal): string => KIND_NAMES[kind] ?? capitalised(kind);
