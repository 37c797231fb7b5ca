import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { type DocWish, placeDoc, prepareDoc } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";
import { type ReviewOptions, reviewingFor } from "../input/reviewers.ts";
import { askText, canAsk } from "../terminal/prompts.ts";

type DocOptions = FollowOptions & ReviewOptions & Omit<DocWish, "text"> & { file?: string };

/** A project with no folder for documents gets one only if the user has no better place. Undefined if they back out. */
async function choosePath(suggested: string): Promise<string | undefined> {
  if (existsSync(dirname(suggested)) || !canAsk()) return suggested;
  const problem = (answer: string) => (answer ? undefined : "Name a file.");
  return askText("Where should the document go?", { initialValue: relative(".", suggested), problem });
}

export default async function doc(words: string[], options: DocOptions): Promise<ExitStatus> {
  const wish = { ...options, text: await goalText(words, options.file) };
  const place = await placeDoc(ASKER, wish);
  const out = options.out ?? (await choosePath(place.suggested));
  if (out === undefined) return EXIT.failed;
  const reviewing = (project: string) => reviewingFor(project, "david", options);
  return (await runGoal(await prepareDoc(ASKER, place, { ...wish, out }, reviewing), options)).status;
}
