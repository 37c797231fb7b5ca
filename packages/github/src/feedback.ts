import { clipMiddle, oneLine } from "@floorforge/contracts";
import stripAnsi from "strip-ansi";
import type { GitHub } from "./github.ts";
import { authorOf, evidence, leftOut, OWN_CHECK, quoted, saysSomething } from "./quoting.ts";
import { CheckRun, type Comment, LineComment, type Pull, Review, Status } from "./shapes.ts";

/** One comment or failure. Its heading is the same whenever it is read, and no other has it. */
export type Point = { heading: string; read(): Promise<string> };

const COMMENT_CHARACTERS = 15_000;
const LOG_CHARACTERS = 3000;
const DIFF_LINES = 6;

/** What people with write access have said on a pull request. */
export async function commentsOn(github: GitHub, { number }: Pull): Promise<{ points: Point[]; notes: string[] }> {
  const [reviews, onLines, general, resolved] = await Promise.all([
    github.list(`pulls/${number}/reviews`, Review),
    github.list(`pulls/${number}/comments`, LineComment),
    github.comments(number),
    github.resolvedComments(number),
  ]);
  const withdrawn = reviews.filter(({ state }) => state === "PENDING" || state === "DISMISSED").map(({ id }) => id);
  const said: (Comment & { place?: string })[] = [
    ...reviews.filter(({ state }) => state === "CHANGES_REQUESTED" || state === "COMMENTED"),
    ...onLines
      .filter(({ pull_request_review_id: review }) => !review || !withdrawn.includes(review))
      .filter(({ html_url }) => !resolved.has(html_url))
      // A hunk ends with the line that the comment is on.
      .map((one) => ({ ...one, place: evidence(one.path, lastLines(one.diff_hunk)) })),
    ...general,
  ];
  const [points, others]: [Point[], Comment[]] = [[], []];
  for (const comment of said.filter(saysSomething)) {
    const words = `### By ${authorOf(comment)}\n\n${clipMiddle(quoted(comment.body), COMMENT_CHARACTERS)}`;
    const text = comment.place ? `${words}\n\n${comment.place}` : words;
    const heading = `## Comment ${new URL(comment.html_url).hash.slice(1)}`;
    if (await github.canWrite(comment.user?.login)) points.push({ heading, read: async () => text });
    else others.push(comment);
  }
  return { points, notes: leftOut(others, "only people with write access count") };
}

const lastLines = (hunk: string) => clipMiddle(hunk.split("\n").slice(-DIFF_LINES).join("\n"), 1000);

/** What led up to the last error. The runner's cleaning up follows it. */
function failureIn(log: string): string {
  const lines = stripAnsi(log)
    .replace(/^\ufeff?\d{4}-\S+Z /gm, "")
    .split(/\r?\n/);
  const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
  const text = (last < 0 ? lines : lines.slice(0, last + 1)).join("\n");
  return text.slice(-LOG_CHARACTERS).toWellFormed();
}

/** The checks that failed on a pull request's last commit. One that is run again there stays one point. */
export async function failuresOn(github: GitHub, { head: { sha } }: Pull): Promise<Point[]> {
  const [runs, statuses] = await Promise.all([
    github.list(`commits/${sha}/check-runs`, CheckRun, "check_runs"),
    github.list(`commits/${sha}/status`, Status, "statuses"),
  ]);
  const failure = (name: string, output: () => Promise<string>): Point => ({
    heading: `## Check ${JSON.stringify(oneLine(name))} failed on ${sha.slice(0, 12)}`,
    read: async () => `Mend what made this check fail.\n\n${evidence("the check's output", failureIn(await output()))}`,
  });
  return [
    ...runs
      .filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out")
      .map(({ id, name, app, output: { title, summary, text } }) =>
        failure(name, async () => {
          const log = app?.slug === "github-actions" ? await github.jobLog(id) : undefined;
          return log ?? [title, summary, text].join("\n").trim();
        }),
      ),
    ...statuses
      .filter(({ context, state }) => context !== OWN_CHECK && (state === "failure" || state === "error"))
      .map(({ context, description }) => failure(context, async () => description)),
  ];
}
