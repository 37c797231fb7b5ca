import { existsSync } from "node:fs";
import { GoalText, InputError, MAX_GOAL_BYTES, parseInput } from "@floorforge/contracts";
import { warn } from "../terminal/output.ts";
import { readText } from "./files.ts";

/** UTF-16 and CRLF make a file larger than its text, which is measured afterwards. */
const FILE_LIMIT = { bytes: 4 * MAX_GOAL_BYTES + 2, words: "100 KB" };

/** A forged plan is a goal as it stands. The YAML parser is loaded only for a file that may be one. */
async function fileText(file: string): Promise<string> {
  const text = (await readText(file, FILE_LIMIT)).trim();
  if (!text.includes("goal_id")) return text;
  const { stampedValue, withoutStamp } = await import("../documents/front-matter.ts");
  const verdict = stampedValue(text, "review_verdict");
  if (verdict && verdict !== "APPROVED") warn(`${file} is marked ${verdict}.`);
  return withoutStamp(text).trim();
}

/** The goal from a command's words or its --file, or else the one that came with a plan or a recording. */
export async function goalText(words: string[], file: string | undefined, fallback?: string): Promise<string> {
  if (words.length > 0 && file !== undefined) throw new InputError("Give the goal as text or with --file, not both.");
  const typed = words.length > 0 ? words.join(" ") : fallback;
  if (typed && /\.(md|markdown|txt)$/i.test(typed) && existsSync(typed)) {
    throw new InputError(`${typed} is a file: read it with --file, or say in words what to do with it.`);
  }
  const text = file === undefined ? typed : await fileText(file);
  if (text === undefined) throw new InputError("The goal is missing: give it in quotes, or name a file with --file.");
  return parseInput(GoalText, text, file);
}
