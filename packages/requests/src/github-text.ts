import type { Asker } from "./asker.ts";

type Source = { issue?: number | undefined; pr?: number | undefined; added: string | undefined };

/** The words of an issue, or else of a pull request, with any that the user adds. */
export async function githubText(asker: Asker, folder: string, { issue, pr = 0, added }: Source): Promise<string> {
  const { GitHub, issueWords, pullWords } = await import("@floorforge/github");
  const github = new GitHub(folder);
  const { text, notes } = await (issue
    ? issueWords(github, await github.issue(issue), { added })
    : pullWords(github, await github.pull(pr), { added }));
  for (const line of notes) asker.note(line);
  return text;
}
