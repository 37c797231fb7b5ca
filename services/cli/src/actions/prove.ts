import { resolve } from "node:path";
import { Recording } from "@floorforge/contracts";
import { readJson } from "@floorforge/delivery";
import { changeOf, githubText, type ProofWish, prepareProof } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import type { ExitStatus } from "../exit.ts";
import { type FollowOptions, runGoal } from "../goals/follow.ts";
import { addedText, goalText } from "../input/goal-text.ts";

type ProveOptions = FollowOptions &
  Omit<ProofWish, "text" | "replay"> & { file?: string; repo: string; issue?: number; replay?: string };

export default async function prove(words: string[], options: ProveOptions): Promise<ExitStatus> {
  const { repo, file, issue, pr } = options;
  const change = await changeOf(resolve(repo), options);
  const replay = options.replay === undefined ? undefined : await readJson(options.replay, Recording, "a recording");
  const text =
    issue || pr
      ? await githubText(ASKER, change.head.folder, { issue, pr, added: await addedText(words, file) })
      : await goalText(words, file, replay?.goal);
  return (await runGoal(await prepareProof(ASKER, change, { ...options, text, replay }), options)).status;
}
