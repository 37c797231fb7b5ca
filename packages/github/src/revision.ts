import { MAX_MESSAGE_CHARACTERS } from "@floorforge/contracts";
import { commentsOn, failuresOn } from "./feedback.ts";
import type { GitHub } from "./github.ts";
import { QUOTED } from "./quoting.ts";
import type { Pull } from "./shapes.ts";

/**
 * What is new on a pull request; no text if nothing is. The `earlier` texts are the record of what has been heard,
 * so no crash can come between hearing a comment and noting that.
 */
export async function reviewWords(
  github: GitHub,
  pull: Pull,
  earlier: string[],
): Promise<{ text?: string; notes: string[] }> {
  const [{ points, notes }, failures] = await Promise.all([commentsOn(github, pull), failuresOn(github, pull)]);
  const heard = new Set(earlier.flatMap((text) => text.split("\n")));
  const news = [...points, ...failures].filter(({ heading }) => !heard.has(heading));
  if (news.length === 0) return { notes: [...notes, `Nothing is new on ${pull.html_url}`] };

  let [text, taken] = [`# Review of pull request ${pull.number}\n\n## What follows is ${QUOTED}`, 0];
  for (const { heading, read } of news) {
    const longer = `${text}\n\n${heading}\n\n${await read()}`;
    if (longer.length > MAX_MESSAGE_CHARACTERS) break;
    [text, taken] = [longer, taken + 1];
  }
  const rest = taken < news.length ? ` ${news.length - taken} more did not fit: run this again afterwards.` : "";
  return { text, notes: [...notes, `New comments and failed checks: ${taken}.${rest}`] };
}
