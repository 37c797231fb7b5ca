import { costNotes, needOf, usd } from "@floorforge/client";
import type { FloorPass, FloorStatus, FloorView, Goal, GoalEvent, GoalStatus } from "@floorforge/contracts";
import { shares } from "@floorforge/contracts/money-words";
import { duration, indented, table } from "./format.ts";
import { paint, printable, printableLine, type Style } from "./output.ts";

const STYLES: Record<GoalStatus | FloorStatus, Style> = {
  pending: "dim",
  running: "cyan",
  waiting: "yellow",
  live: "green",
  met: "green",
  blocked: "red",
  failed: "red",
  skipped: "yellow",
  cancelled: "yellow",
};

export const statusWord = (status: GoalStatus | FloorStatus, stream?: NodeJS.WriteStream): string =>
  paint(STYLES[status], status.toUpperCase(), stream);

export const spending = ({ spentUsd, budgetUsd }: Goal): string => `${usd(spentUsd)} of ${usd(budgetUsd)}`;

export function liveShare({ floors }: Goal): string {
  return floors.length === 0 ? "" : `${floors.filter(({ status }) => status === "live").length}/${floors.length} live`;
}

/** A goal's clock stands still while it does not run. */
const clockOf = (goal: Goal): number => (goal.status === "running" ? Date.now() : Date.parse(goal.updatedAt));

export const elapsed = (goal: Goal): string => duration(clockOf(goal) - Date.parse(goal.createdAt));

/** Its first building, and then each fix. */
function effortText({ history, ...floor }: FloorView): string {
  const text = ({ iterations, rescued }: FloorPass) => `iteration ${iterations}${rescued ? " + rescue" : ""}`;
  if (!history) return floor.iterations > 0 ? text(floor) : "";
  return history.map((pass) => (pass.ending === "unchanged" ? "unchanged" : text(pass))).join(", fix: ");
}

function floorRow(goal: Goal, floor: FloorView, index: number, stream?: NodeJS.WriteStream): string[] {
  const { id, status, task, startedAt, endedAt } = floor;
  const end = endedAt && status !== "running" ? Date.parse(endedAt) : clockOf(goal);
  const cost = Object.hasOwn(goal.cost.byFloor, id) ? goal.cost.byFloor[id] : undefined;
  const isHalted = status === "running" && goal.status !== "running";
  return [
    `${index + 1}`,
    printableLine(id),
    isHalted ? paint("yellow", "HALTED", stream) : statusWord(status, stream),
    task ?? "",
    effortText(floor),
    startedAt ? duration(end - Date.parse(startedAt)) : "",
    cost ? usd(cost) : "",
    paint("dim", printableLine(floor.title, 60), stream),
  ];
}

/** One line a floor: its status, stage, iteration, time and cost. */
export const floorLines = (goal: Goal, stream?: NodeJS.WriteStream): string[] =>
  table(goal.floors.map((floor, index) => floorRow(goal, floor, index, stream))).map((line) => `  ${line}`);

/** The floors with their reasons, and where the money went. */
export function summaryLines(goal: Goal): string[] {
  const facts = [liveShare(goal), elapsed(goal), spending(goal)].filter(Boolean).join(", ");
  const reason = (text: string | undefined, depth: number) => (text ? [indented(printable(text).trim(), depth)] : []);
  return [
    `${statusWord(goal.status)}  ${goal.slug} (${goal.id}): ${facts}`,
    ...reason(goal.reason, 2),
    ...floorLines(goal).flatMap((line, index) => [line, ...reason(goal.floors[index]?.reason, 5)]),
    ...(goal.spentUsd > 0 ? [`Cost by agent: ${shares(goal.cost.byAgent)}`] : []),
    ...costNotes(goal.cost),
    ...(goal.replayed ? [REPLAY_NOTICE] : []),
  ];
}

export const REPLAY_NOTICE =
  "Only the model's replies are replayed, from a recording; every command and check runs for real.";

export const NOT_YET_OBEYED = "The request is stored, and takes effect as soon as a planner runs.";

/** It names the round, so that it cannot answer a later question. */
export const answerCommand = ({ id, round }: Goal): string => `floorforge answer ${id} --round ${round}`;

/** What the user can do next. */
export function nextStep(goal: Goal): string | undefined {
  const [resume, answer] = [`floorforge resume ${goal.id}`, answerCommand(goal)];
  const need = needOf(goal);
  switch (need?.for) {
    case undefined: {
      const isBuilt =
        goal.status === "met" && goal.kind !== "prove" && goal.floors.some(({ status }) => status === "live");
      return isBuilt
        ? `To read it: floorforge diff ${goal.id}. To change it: floorforge tell ${goal.id} "…"`
        : undefined;
    }
    case "retry":
      return `To try again: ${resume}`;
    case "cap":
      return `It has met the monthly cap of "${goal.owner}". Next month, or once that is raised: ${resume}`;
    case "budget":
      return `It needs more budget: ${resume} --budget ${need.suggestedUsd}`;
    case "approval":
      return `It needs your approval: ${answer} --approve, or --feedback "what to change"`;
    case "choice":
      return `It needs your approval: ${answer} --approve, --choice ID, or --feedback "what to change"`;
    case "answers":
      return `It needs your answers: ${answer} shows the questions, and takes ID="your answer"`;
    case "provider":
      if (goal.resumesAt) return `It goes on by itself. To try sooner, or to follow it and get its result: ${resume}`;
      return `It needs a model provider that works; after putting that right: ${resume}`;
    case "resume":
      return `It is paused, and spends nothing. To go on: ${resume}`;
  }
}

export function eventLine({ at, floor, message }: GoalEvent, stream?: NodeJS.WriteStream): string {
  const time = paint("dim", new Date(at).toTimeString().slice(0, 8), stream);
  return `${time}  ${floor ? `[${printableLine(floor)}] ` : ""}${printableLine(message, 500)}`;
}
