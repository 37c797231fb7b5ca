import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { FORGE_FOLDER, InputError } from "@floorforge/contracts";
import { readRecordIfSound } from "@floorforge/local-server";
import { z } from "zod";
import { isDanglingLink, requireRoomBelow, requireWritableFolder } from "../files.ts";

/** Starts the name of the folder in which a new repository is made. */
export const DRAFT_PREFIX = ".floorforge-draft-";

/** Written before the first file, so that a delivery that was cut short is known and finished. */
export const ownerFile = (folder: string): string => join(folder, ".git", "floorforge-goal");

/** The goal that was delivered to this folder, if any. */
export function goalInFolder(folder: string): string | undefined {
  if (existsSync(ownerFile(folder))) return readFileSync(ownerFile(folder), "utf8").trim();
  return readRecordIfSound(join(folder, FORGE_FOLDER, "plan.json"), z.object({ goalId: z.string() }))?.goalId;
}

function isUsable(folder: string, goalId: string | undefined): boolean {
  if (!existsSync(folder)) return !isDanglingLink(folder);
  if (!statSync(folder).isDirectory()) return false;
  // The Finder leaves one in any folder that it has shown.
  if (readdirSync(folder).every((name) => name === ".DS_Store" || name.startsWith(DRAFT_PREFIX))) return true;
  return goalId !== undefined && existsSync(join(folder, ".git")) && goalInFolder(folder) === goalId;
}

export const defaultFolder = (slug: string, from = "."): string => resolve(from, "workspaces", slug);

/** This folder if it is empty or the goal's own; otherwise the first of folder-2, folder-3, … that is. */
export function usableFolder(folder: string, goalId?: string): string {
  for (let number = 1; ; number += 1) {
    const candidate = number === 1 ? folder : `${folder}-${number}`;
    if (isUsable(candidate, goalId)) return candidate;
  }
}

/** The full path of an --out folder, checked before anything is spent. */
export function outFolder(out: string, goalId?: string): string {
  const folder = resolve(out);
  requireWritableFolder(folder);
  requireRoomBelow(folder);
  if (isUsable(folder, goalId)) return folder;
  throw new InputError(`${folder} holds other files: give --out a folder that is new or empty.`);
}
