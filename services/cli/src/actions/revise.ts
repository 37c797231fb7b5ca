import { resolve } from "node:path";
import { prepareRevision } from "@floorforge/requests";
import { ASKER } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { continueGoal, type Followed, type FollowOptions, runGoal } from "../goals/follow.ts";
import { printResult } from "../terminal/output.ts";

type ReviseOptions = FollowOptions & { repo: string; budget?: number };

const statusOf = ({ status, delivered }: Followed) =>
  delivered.some((part) => part.what === "pull-request-text" && part.problem) ? EXIT.failed : status;

export default async function revise(target: string, options: ReviseOptions): Promise<ExitStatus> {
  const asker = { ...ASKER, directory: resolve(options.repo) };
  const revision = await prepareRevision(asker, { target, budget: options.budget });
  if ("start" in revision) return statusOf(await runGoal(revision.start, options));
  const { connection, goal, command } = revision;
  // With nothing new, this finishes a revision that was cut short.
  if (goal) return statusOf(await continueGoal(connection, goal, command, options));
  printResult(options, { skipped: "Nothing is new." }, []);
  return EXIT.ok;
}
