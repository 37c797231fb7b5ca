import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { findFloor, hasResult } from "@floorforge/client";
import { type Command, type Goal, InputError } from "@floorforge/contracts";
import type { Connection } from "@floorforge/local-server";
import { findGoal, rememberDestination } from "./destination.ts";
import { uploadEdits } from "./edits.ts";
import { goalInFolder } from "./project/folder.ts";

/** Undefined when `target` is no path, but a goal's name. */
function delivered(target: string): { folder: string; goalId: string } | undefined {
  const folder = resolve(target);
  const goalId = target === "" ? undefined : goalInFolder(folder);
  if (goalId === undefined && /^\.|\//.test(target))
    throw new InputError(`${folder} is not a folder that Floorforge built.`);
  if (goalId === undefined) return undefined;
  if (existsSync(join(folder, ".git"))) return { folder, goalId };
  throw new InputError(`${folder} has no .git, so a fix cannot be merged into it. Give the goal's id, ${goalId}.`);
}

const NOTHING_NEW = "No new commit or edit is on top of the goal's latest result, so there is nothing to prove.";

type Connect = () => Promise<Connection>;
type Prepared = { connection: Connection; goal: Goal; command: Command; notes: string[] };
type Reopening = Extract<Command, { name: "fix" | "messages" }>;
type Wish = { target: string; budgetUsd?: number | undefined };

/** `target` is a goal's name, or its delivered folder, where the result will then go. */
async function locate(connect: Connect, target: string) {
  const place = delivered(target);
  const connection = await connect();
  const goal = await findGoal(connection.api, place?.goalId ?? target);
  if (place) rememberDestination(connection.settings.home, goal.id, { out: place.folder });
  return { connection, goal };
}

async function prepare(connect: Connect, target: string, commandFor: (goal: Goal) => Reopening): Promise<Prepared> {
  const { connection, goal } = await locate(connect, target);
  const command = commandFor(goal);
  const { edits, notes } = await uploadEdits(connection, goal);
  return { connection, goal, command: { ...command, edits }, notes };
}

export const prepareFix = (
  connect: Connect,
  { target, floor, problem, budgetUsd }: Wish & { floor: string; problem?: string | undefined },
): Promise<Prepared> =>
  prepare(connect, target, (goal) => ({
    name: "fix",
    // An exam that blocks a goal can be fixed too, and is no floor.
    floor: floor.toLowerCase() === "exam" ? floor : findFloor(goal, floor).id,
    problem: problem?.trim() || undefined,
    budgetUsd,
  }));

export const prepareMessage = (
  connect: Connect,
  { target, text, budgetUsd }: Wish & { text: string },
): Promise<Prepared> => prepare(connect, target, () => ({ name: "messages", text, budgetUsd }));

/** Proves a result again with the user's edits, and with the base `onto` merged in if that is given. */
export async function prepareUpdate(connect: Connect, wish: Wish & { onto?: string | undefined }): Promise<Prepared> {
  const { connection, goal } = await locate(connect, wish.target);
  if (!hasResult(goal.status)) throw new InputError("Only a met or blocked goal can be updated.");
  const { edits, notes } = await uploadEdits(connection, goal, wish.onto);
  if (!edits) throw new InputError([NOTHING_NEW, ...notes].join("\n"));
  return { connection, goal, command: { name: "edits", edits, budgetUsd: wish.budgetUsd }, notes };
}
