import { GoalText, MAX_GOAL_BYTES, parseInput } from "@floorforge/contracts";
import { readText } from "./files.ts";

/** UTF-16 and CRLF make a file larger than its text, which is measured afterwards. */
const FILE_LIMIT = { bytes: 4 * MAX_GOAL_BYTES + 2, words: "100 KB" };

export const readGoalFile = async (file: string, warn?: (text: string) => void): Promise<string> =>
  goalIn(await readText(file, FILE_LIMIT), file, warn);

/** A forged plan is a goal as it stands, less its stamp. */
export async function goalIn(content: string, file: string, warn?: (text: string) => void): Promise<string> {
  const text = content.replace(/\r\n?/g, "\n").trim();
  if (!text.includes("goal_id")) return parseInput(GoalText, text, file);
  // The YAML parser is loaded only for a file that may have a stamp.
  const { stampedValue, withoutStamp } = await import("./documents/front-matter.ts");
  const verdict = stampedValue(text, "review_verdict");
  if (verdict && verdict !== "APPROVED") warn?.(`${file} is marked ${verdict}.`);
  return parseInput(GoalText, withoutStamp(text).trim(), file);
}
