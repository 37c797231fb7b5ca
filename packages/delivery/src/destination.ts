import { existsSync, globSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type Api, findGoal as findByName, hasResult } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import { Unreadable } from "@floorforge/contracts/formats";
import { readRecord, writeRecord } from "@floorforge/local-server";
import { z } from "zod";

/** The user's commit `head`, made on the goal's commit `onto`, and the floor that takes it in. */
const SentEdits = z.object({
  floor: z.string(),
  head: z.string(),
  onto: z.string(),
  /** Set when we made `head` of their files: the commit that they had checked out, and the one that holds their index. */
  uncommitted: z.object({ on: z.string(), staged: z.string() }).optional(),
});
export type SentEdits = z.infer<typeof SentEdits>;

const PullRequest = z.object({
  withForge: z.boolean(),
  onto: z.string().optional(),
  closes: z.int().optional(),
  pushed: z.string().optional(),
  opened: z.object({ branch: z.string(), url: z.string() }).optional(),
});

const FeaturePlace = z.object({
  /** The user's commit that the branch starts from. */
  head: z.string().optional(),
  branch: z.string().optional(),
  /** The goal's commit that the branch was last given. */
  trunk: z.string().optional(),
  /** The user's commit that was made of it. */
  tip: z.string().optional(),
  pullRequest: PullRequest.optional(),
});

/** Where a goal's results go, as full paths. It is kept, so that `resume` delivers what another command began. */
const Destination = z.object({
  out: z.string().optional(),
  /** The default place of a skill, whose folder has no name until it is written. */
  workspaces: z.string().optional(),
  record: z.string().optional(),
  planSaved: z.string().optional(),
  feature: FeaturePlace.optional(),
  edits: z.array(SentEdits).optional(),
  /** The round of its questions that the command line last showed. */
  shownRound: z.int().optional(),
  /** The last answer, if only its own command has shown the goal since. */
  answered: z.object({ digest: z.string(), round: z.int() }).optional(),
});
export type Destination = z.infer<typeof Destination>;

const fileOf = (home: string, goalId: string) => join(home, "destinations", `${encodeURIComponent(goalId)}.json`);

export const destinationOf = (home: string, goalId: string): Destination =>
  readRecord(fileOf(home, goalId), Destination) ?? {};

/** For what only looks. It tells of a destination that cannot be read, which then holds nothing else up. */
export function hasSoundDestination(home: string, goalId: string, warn: (text: string) => void): boolean {
  try {
    destinationOf(home, goalId);
    return true;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    warn(error.message);
    return false;
  }
}

export const rememberDestination = (home: string, goalId: string, change: Destination): void =>
  writeRecord(fileOf(home, goalId), { ...destinationOf(home, goalId), ...change });

/** An answer that names no round is for the last one shown, or else the first. */
export function noteShown(home: string, { id, round = 1 }: Goal): void {
  const { shownRound = 1, answered } = destinationOf(home, id);
  if (round > shownRound || answered)
    rememberDestination(home, id, { shownRound: Math.max(round, shownRound), answered: undefined });
}

/** The same answer again is for the same round: whoever repeats a command has not read what it printed. */
export function roundMeant(home: string, goalId: string, digest: string): number {
  const { shownRound = 1, answered } = destinationOf(home, goalId);
  return answered?.digest === digest ? answered.round : shownRound;
}

export const forgetDestination = (home: string, goalId: string): void => rmSync(fileOf(home, goalId), { force: true });

/** The goal has a result that is meant for this machine, and no command has put it there yet. */
export function isUndelivered(home: string, { id, status, base, trunk, planOnly }: Goal): boolean {
  const { out, feature } = destinationOf(home, id);
  if (!out || !hasResult(status)) return false;
  if (base === undefined) return status === "met" && !planOnly && !existsSync(out);
  return trunk !== base && (!feature?.branch || (feature.trunk ?? trunk) !== trunk);
}

export const goalsWithDestination = (home: string): string[] =>
  globSync("*.json", { cwd: join(home, "destinations") }).map((name) => decodeURIComponent(basename(name, ".json")));

/** A goal by its name or by the folder that it was delivered to. */
export const findGoal = (api: Api, name: string): Promise<Goal> =>
  findByName(api, name, async () => {
    // Loaded late, as it brings the schemas, which would slow every `status`.
    const { defaultFolder, goalInFolder } = await import("./project/folder.ts");
    return goalInFolder(name) ?? goalInFolder(defaultFolder(name));
  });
