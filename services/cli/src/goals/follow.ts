import { followGoal, usd } from "@floorforge/client";
import { type Command, type Goal, hasEnded, type ProofSummary } from "@floorforge/contracts";
import { type Delivered, deliver } from "@floorforge/delivery";
import { noteShown } from "@floorforge/delivery/destination";
import type { Connection } from "@floorforge/local-server";
import { type Prepared, submit } from "@floorforge/requests/submit";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus, exitStatusOf } from "../exit.ts";
import { nextStep, REPLAY_NOTICE, summaryLines } from "../terminal/goal-lines.ts";
import { note, printable, printResult, warn } from "../terminal/output.ts";
import { progressView } from "../terminal/progress.ts";
import { proofLines } from "../terminal/proof-lines.ts";
import { resolveWait } from "./waits.ts";

export type FollowOptions = CommonOptions & { detach?: boolean };

/** The goal where it came to rest, and the exit status that stands for it. */
export type Followed = Handed & { goal: Goal; status: ExitStatus };
type Handed = { delivered: Delivered[]; proof?: ProofSummary | undefined };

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

const untilRest = async ({ api }: Connection, { id }: Goal, after: number, interrupted: AbortSignal) =>
  followGoal(api, id, {
    interrupted,
    after,
    observe: await progressView(),
    supply: (goal, need) => resolveWait(api, goal, need),
    onPause: () => note("Pausing the goal."),
    warn,
  });

async function conclude(connection: Connection, goal: Goal, options: CommonOptions): Promise<Handed> {
  const handed: Handed = { delivered: [] };
  const lines = ["", ...summaryLines(goal)];
  try {
    if (hasEnded(goal.status)) {
      // Loaded late, as a goal that is left running needs none of it.
      const { deliveryLines } = await import("../terminal/delivery-lines.ts");
      handed.proof = await connection.api.proofSummary(goal);
      if (handed.proof) lines.push(...proofLines(handed.proof));
      for await (const part of deliver(connection, goal)) {
        handed.delivered.push(part);
        lines.push(...(await deliveryLines(part, goal, connection)));
      }
    }
  } catch (error) {
    note([...lines, `The result is kept. To fetch it again: floorforge resume ${goal.id} [--out DIR]`].join("\n"));
    throw error;
  }
  noteShown(connection.settings.home, goal);
  lines.push(...[nextStep(goal) ?? []].flat());
  // An answer has standard output to itself, so that it can be piped.
  const output = goal.answer && printable(goal.answer);
  if (options.json || output) note(lines.join("\n"));
  printResult(options, goal, output ? [output] : lines);
  return handed;
}

/**
 * Sets a goal going with `begin`, follows it through its waits, delivers it and prints the result.
 * Events up to the cursor are not shown again.
 */
async function seeThrough(
  connection: Connection,
  begin: () => Promise<Goal>,
  options: FollowOptions,
  cursor = { seq: 0 },
): Promise<Followed> {
  const goal = await interruptibly(async (interrupted) => {
    const begun = await begin();
    return options.detach && !interrupted.aborted ? begun : untilRest(connection, begun, cursor.seq, interrupted);
  });
  if (options.detach && goal.status === "running") {
    note(`To follow it and fetch the result: floorforge resume ${goal.id}`);
    printResult(options, goal, [goal.id]);
    return { goal, status: EXIT.ok, delivered: [] };
  }
  return { ...(await conclude(connection, goal, options)), goal, status: exitStatusOf(goal.status) };
}

/** Submits a goal of any kind, and follows it. */
export function runGoal(prepared: Prepared, options: FollowOptions): Promise<Followed> {
  const begin = async () => {
    const goal = await submit(prepared);
    note(`Goal ${goal.id} has started, with a budget of ${usd(goal.budgetUsd)}.`);
    if (goal.replayed) note(REPLAY_NOTICE);
    return goal;
  };
  return seeThrough(prepared.connection, begin, options);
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
  return seeThrough(connection, begin, options, cursor);
}
