import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@floorforge/contracts";
import { connect } from "../api/connect.ts";
import { goalInFolder } from "../delivery/folder.ts";
import type { ExitStatus } from "../exit.ts";
import { rememberDestination } from "../goals/destination.ts";
import { findFloor, findGoal } from "../goals/find.ts";
import { continueGoal, type FollowOptions } from "../goals/follow.ts";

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

export default async function fix(
  target: string,
  floor: string,
  words: string[],
  options: FollowOptions & { budget?: number },
): Promise<ExitStatus> {
  const place = delivered(target);
  const connection = await connect();
  const goal = await findGoal(connection.api, place?.goalId ?? target);
  const problem = words.join(" ").trim() || undefined;
  const command = { name: "fix", floor: findFloor(goal, floor).id, problem, budgetUsd: options.budget } as const;
  if (place) rememberDestination(connection.settings.home, goal.id, { out: place.folder });
  return (await continueGoal(connection, goal, command, options)).status;
}
