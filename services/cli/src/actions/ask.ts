import { AGENTS, InputError } from "@floorforge/contracts";
import { prepareAsk } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { goalText } from "../input/goal-text.ts";

type AskOptions = FollowOptions & { file?: string; budget?: number };

export default async function ask(name: string, words: string[], options: AskOptions): Promise<ExitStatus> {
  const agent = AGENTS.find((known) => known === name.toLowerCase());
  if (!agent) throw new InputError(`Name the agent first, as one of: ${AGENTS.join(", ")}.`);
  if (words.length === 0 && options.file === undefined) {
    throw new InputError("The question is missing: give it in quotes, or name a file with --file.");
  }
  const wish = { text: await goalText(words, options.file), budget: options.budget };
  return (await runGoal(await prepareAsk(ASKER, agent, wish), options)).status;
}
