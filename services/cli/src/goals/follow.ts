import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, type Goal, type GoalRequestInput, hasEnded } from "@floorforge/contracts";
import { readInstructions } from "@floorforge/service/instructions";
import type { Api } from "../api/client.ts";
import type { Connection } from "../api/connect.ts";
import { Refusal } from "../api/http.ts";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus, exitStatusOf } from "../exit.ts";
import { type Kind, kindOf } from "../kinds/index.ts";
import { usd } from "../terminal/format.ts";
import { nextStep, REPLAY_NOTICE, summaryLines } from "../terminal/goal-lines.ts";
import { note, printResult, warn } from "../terminal/output.ts";
import { type Destination, destinationOf, rememberDestination } from "./destination.ts";
import { resolveWait } from "./waits.ts";
import { type Cursor, watch } from "./watch.ts";

export type FollowOptions = CommonOptions & { detach?: boolean };

/** The goal where it came to rest, and the exit status that stands for it. */
export type Followed = { goal: Goal; status: ExitStatus };

/** A refusal here means that the goal has moved on meanwhile, which the caller will see. */
export async function tryCommand(api: Api, id: string, command: Command): Promise<Goal> {
  try {
    return await api.command(id, command);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
    warn(error.message);
    return api.goal(id);
  }
}

/** Catches Ctrl-C from before a goal is set going, so that there is no moment at which it would be left running. */
export async function interruptibly<T>(work: (interrupted: AbortSignal) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const interrupt = () => {
    if (!interruption.signal.aborted) return interruption.abort();
    warn("The goal may still be running: see `floorforge status`.");
    process.exit(130);
  };
  process.on("SIGINT", interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    process.off("SIGINT", interrupt);
  }
}

async function untilRest(connection: Connection, start: Goal, cursor: Cursor, interrupted: AbortSignal): Promise<Goal> {
  const { api } = connection;
  for (;;) {
    const goal = await watch(api, start.id, cursor, interrupted);
    if (!goal) {
      note("Pausing the goal.");
      return tryCommand(api, start.id, { name: "pause" });
    }
    const command = goal.status === "waiting" && (await resolveWait(connection, goal, await kindOf(goal)));
    if (!command) return goal;
    await tryCommand(api, goal.id, command);
  }
}

async function saveRecording({ api, settings }: Connection, goal: Goal): Promise<string[]> {
  const { record } = destinationOf(settings.home, goal.id);
  if (!record) return [];
  const recording = await api.recording(goal.id);
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, `${JSON.stringify(recording, null, 2)}\n`);
  return [`The model's replies are recorded in ${record}`];
}

async function conclude(connection: Connection, goal: Goal, kind: Kind, options: CommonOptions): Promise<void> {
  const lines = ["", ...summaryLines(goal)];
  try {
    if (hasEnded(goal.status)) {
      lines.push(...(await saveRecording(connection, goal)));
      lines.push(...(await kind.deliver(connection, goal)));
    }
  } catch (error) {
    note([...lines, `The result is kept. To fetch it again: floorforge resume ${goal.id} [--out DIR]`].join("\n"));
    throw error;
  }
  lines.push(...[nextStep(goal) ?? []].flat());
  const output = kind.output?.(goal);
  if (options.json || output) note(lines.join("\n"));
  printResult(options, goal, output ? [output] : lines);
}

/**
 * Sets a goal going with `begin`, follows it through its waits, delivers it and prints the result.
 * Events up to the cursor are not shown again.
 */
async function followGoal(
  connection: Connection,
  begin: () => Promise<Goal>,
  options: FollowOptions,
  cursor: Cursor = { seq: 0 },
): Promise<Followed> {
  const goal = await interruptibly(async (interrupted) => {
    const begun = await begin();
    return options.detach && !interrupted.aborted ? begun : untilRest(connection, begun, cursor, interrupted);
  });
  if (options.detach && goal.status === "running") {
    note(`To follow it and fetch the result: floorforge resume ${goal.id}`);
    printResult(options, goal, [goal.id]);
    return { goal, status: EXIT.ok };
  }
  await conclude(connection, goal, await kindOf(goal), options);
  return { goal, status: exitStatusOf(goal.status) };
}

/** Submits a goal of any kind, and follows it. */
export function runGoal(
  connection: Connection,
  request: GoalRequestInput,
  destination: Destination,
  options: FollowOptions,
): Promise<Followed> {
  const submit = async () => {
    // A gateway at FORGE_URL cannot read this home.
    const instructions = await readInstructions(connection.settings.home);
    const goal = await connection.api.submit({ ...request, instructions });
    rememberDestination(connection.settings.home, goal.id, destination);
    note(`Goal ${goal.id} has started, with a budget of ${usd(goal.budgetUsd)}.`);
    if (goal.replayed) note(REPLAY_NOTICE);
    return goal;
  };
  return followGoal(connection, submit, options);
}

/** Gives a command to a goal that exists, if there is one to give, and follows it from there. */
export function continueGoal(
  connection: Connection,
  goal: Goal,
  command: Command | undefined,
  options: FollowOptions,
): Promise<Followed> {
  const { api } = connection;
  const cursor = { seq: 0 };
  const begin = async () => {
    await api.events(goal.id, { follow: false }, ({ seq }) => {
      cursor.seq = seq;
    });
    return command ? api.command(goal.id, command) : goal;
  };
  return followGoal(connection, begin, options, cursor);
}
