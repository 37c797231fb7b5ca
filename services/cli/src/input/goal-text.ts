import { existsSync } from "node:fs";
import { GoalText, InputError, parseInput } from "@floorforge/contracts";
import { readGoalFile } from "@floorforge/delivery";
import { warn } from "../terminal/output.ts";

/** The goal from a command's words or its --file, or else the one that came with a plan or a recording. */
export async function goalText(words: string[], file: string | undefined, fallback?: string): Promise<string> {
  if (words.length > 0 && file !== undefined) throw new InputError("Give the goal as text or with --file, not both.");
  const typed = words.length > 0 ? words.join(" ") : fallback;
  if (typed && /\.(md|markdown|txt)$/i.test(typed) && existsSync(typed)) {
    throw new InputError(`${typed} is a file: read it with --file, or say in words what to do with it.`);
  }
  if (file !== undefined) return readGoalFile(file, warn);
  if (typed === undefined) throw new InputError("The goal is missing: give it in quotes, or name a file with --file.");
  return parseInput(GoalText, typed);
}

/** What the user adds to the words of an issue or a pull request. */
export const addedText = async (words: string[], file: string | undefined): Promise<string | undefined> =>
  words.length > 0 || file !== undefined ? goalText(words, file) : undefined;
