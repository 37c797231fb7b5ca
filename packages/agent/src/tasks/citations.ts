import { posix } from "node:path";
import type { Repository } from "@floorforge/workspace";

type Citation = { path: string; line: number | undefined };

const FILE_AND_LINE =
  /(?<![\w./:@\\-])((?:[\p{L}\p{N}_.@-]{1,255}\/){1,30}[\p{L}\p{N}_.@-]{1,255}\.[A-Za-z]\w{0,9}):(\d{1,9})/gu;
const ADDRESS = /^[\w-]+(\.[\w-]+)*\.(com|org|net|io|dev)\//;

export function citationOf(text: string): Citation {
  const [, path = "", line] = /^(.*?)(?::(\d+)(?:[-–:,]\d+)*)?$/s.exec(text.trim()) ?? [];
  return {
    path: posix.normalize(path).replace(/^\/(work\/)?|^(\.\.\/)+|\/$/g, ""),
    line: line ? Number(line) : undefined,
  };
}

/** Each `folder/file.ext:line` in a text. Only a file that exists has a line to cite. */
export const citationsIn = (text: string): string[] =>
  [...text.matchAll(FILE_AND_LINE)].map(([citation]) => citation).filter((citation) => !ADDRESS.test(citation));

/** What the tree says against these `path` or `path:line` citations. The end of a path is enough to name a file. */
export async function wrongCitations(repo: Repository, commit: string, citations: string[]): Promise<string[]> {
  const files = (await repo.list(commit)).map(({ path }) => ({ path, enclosed: `/${path}/` }));
  const problems = new Set<string>();
  for (const { path, line } of citations.map(citationOf)) {
    const wanted = `/${path}/`;
    const [only, other] = files.filter(({ enclosed }) => enclosed.includes(wanted));
    if (!only && path !== "." && path !== "") problems.add(`${path} does not exist.`);
    if (!only || other || line === undefined) continue;
    const lines = String(await repo.read(commit, only.path)).split("\n").length;
    if (line > lines) problems.add(`${only.path} has no line ${line}.`);
  }
  return [...problems];
}
