import { resolve } from "node:path";
import { openCheckout } from "@floorforge/delivery/repository";
import { type FeatureWish, githubText, prepareFeature } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { addedText, goalText } from "../input/goal-text.ts";
import { note, printResult } from "../terminal/output.ts";
import { askText, canAsk } from "../terminal/prompts.ts";

type FeatureOptions = FollowOptions & Omit<FeatureWish, "text"> & { file?: string; repo: string };

const FIRST_QUESTION = "What should be added or changed, and what problem does that solve?";

/** With no request there is nothing to recommend, so --yes cannot stand in for one. */
async function requestOf(words: string[], { file, yes }: FeatureOptions): Promise<string | undefined> {
  if (words.join("").trim() || file !== undefined || yes) return goalText(words, file);
  const answer = canAsk() ? await askText(FIRST_QUESTION) : undefined;
  return answer ? goalText([answer], undefined) : undefined;
}

export default async function feature(words: string[], options: FeatureOptions): Promise<ExitStatus> {
  const checkout = await openCheckout(resolve(options.repo));
  const { file, issue } = options;
  const text = issue
    ? await githubText(ASKER, checkout.folder, { issue, added: await addedText(words, file) })
    : await requestOf(words, options);
  if (text === undefined) {
    printResult(options, { questions: [{ id: "request", text: FIRST_QUESTION }] }, [FIRST_QUESTION]);
    note('Nothing has started. To answer: floorforge feature "your request"');
    return EXIT.waiting;
  }
  return (await runGoal(await prepareFeature(ASKER, checkout, { ...options, text }), options)).status;
}
