import {
  BuilderTask,
  type Fact,
  type FloorOutline,
  type FloorPass,
  type FloorStatus,
  type FloorView,
} from "@floorforge/contracts";
import { counted, latest, latestPass, passesOf } from "@floorforge/proof";
import { next } from "../floor/next.ts";
import type { Building, Floor } from "../floor/state.ts";
import { effortOf, storyOf } from "../floor/story.ts";

/** How it stands, once no pass is under way. */
export const endingOf = ({ evidence }: Floor) =>
  evidence.at(-1)?.kind === "ended" ? latest(latestPass(evidence), "ended") : undefined;

export const isLive = (floor: Floor): boolean => endingOf(floor)?.as === "live";

export const dependenciesOf = ({ floors }: Building, { dependsOn }: Floor): Floor[] =>
  floors.filter(({ id }) => dependsOn.includes(id));

export const hasBase = ({ evidence }: Floor): boolean => latest(evidence, "based", "replanned")?.kind === "based";

/** The blocked floor for which this one is skipped. */
export const blockerOf = (building: Building, floor: Floor, seen?: Set<Floor>): Floor | undefined =>
  endingOf(floor) ? undefined : blockerOfBase(building, floor, seen);

/** The blocked floor that keeps this one from getting a base. */
export function blockerOfBase(building: Building, floor: Floor, seen = new Set<Floor>()): Floor | undefined {
  if (hasBase(floor)) return undefined;
  for (const below of dependenciesOf(building, floor)) {
    if (seen.has(below)) continue;
    seen.add(below);
    const blocker = endingOf(below)?.as === "blocked" ? below : blockerOf(building, below, seen);
    if (blocker) return blocker;
  }
  return undefined;
}

export function statusOf(building: Building, floor: Floor): { status: FloorStatus; reason?: string; endedAt?: string } {
  const [ending, last] = [endingOf(floor), latest(floor.evidence, "ended")];
  if (ending && last) {
    // After a fix that changed nothing, that is said first.
    const reason = [...new Set([last.reason, ending.reason])].filter(Boolean).join(" ") || undefined;
    return { status: ending.as === "live" ? "live" : "blocked", reason, endedAt: last.at };
  }
  const blocker = blockerOf(building, floor);
  if (blocker) {
    const reason = `It depends on ${blocker.id}, which is blocked.`;
    return { status: "skipped", reason, endedAt: endingOf(blocker)?.at };
  }
  return { status: hasBase(floor) || dependenciesOf(building, floor).every(isLive) ? "running" : "pending" };
}

export function floorView(building: Building, floor: Floor): FloorView {
  const { id, title, dependsOn, startedAt, evidence } = floor;
  const coming = endingOf(floor) ? undefined : next(floor, building.policy);
  const atWork = coming && "due" in coming ? coming.due.filter(({ task }) => task in BuilderTask.enum) : [];
  const { iterations, rescued } = effortOf(latestPass(evidence), atWork);
  const passes = passesOf(evidence);
  return {
    ...{ id, title, dependsOn, iterations, rescued, startedAt },
    ...statusOf(building, floor),
    report: latest(counted(evidence), "checked", "bounced", "landed")?.report,
    history: passes.length > 1 ? passes.map(passView) : undefined,
  };
}

function passView(pass: Fact[]): FloorPass {
  const { iterations, rescued } = effortOf(pass);
  const ended = latest(pass, "ended");
  return { problem: latest(pass, "reopened")?.problem, iterations, rescued, ending: ended?.as, reason: ended?.reason };
}

function workOf({ evidence }: Floor): FloorView["work"] {
  const { base, tests, candidate = tests } = storyOf(evidence);
  return base && candidate && { from: base.commit, to: candidate.commit };
}

export const buildingView = (building: Building) => ({
  floors: building.floors.map((floor) => ({ ...floorView(building, floor), work: workOf(floor) })),
  plan: building.plan,
  trunk: building.trunk.commit,
  proofSummary: building.proofSummary,
});

/** A floor of a plan that is not being built yet. */
export const plannedView = ({ id, title, dependsOn }: FloorOutline): FloorView => ({
  ...{ id, title, dependsOn },
  status: "pending",
  iterations: 0,
  rescued: false,
});
