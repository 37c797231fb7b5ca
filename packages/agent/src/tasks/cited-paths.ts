import { citationsIn } from "./citations.ts";

const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n[\s\S]*?(?:^ *\1|$(?![\s\S]))/gm;
const HEADING = /^#+ /;
// The first folder has no inner dot and is no VARIABLE, which leaves out example.com/a.html and HOME/a.json.
const PATH =
  /(?<![\p{L}\p{N}_./:@\\~$>}-])(?:\.{1,2}\/){0,9}(?![A-Z_]+\/)(\.?[\p{L}\p{N}_-]{1,255}\/(?:[\p{L}\p{N}_.@-]{1,255}\/){0,30}[\p{L}\p{N}_.-]{1,255}\.[a-z][a-z0-9]{0,5})(?![\p{L}\p{N}_/(-]|\.\w)/gu;
const PROPOSES = /\b(new|creat|add|generat|introduc|propos|renam|mov(e|ing)|writ(e|ing)|e\.g|example|such as)/i;
const ASSERTS = /\b(exist(s|ing)|current(ly)?|already|today)\b/i;
const MARKED_NEW = /^[`*_) ]*[(|:–—-]? *\**(new\b|to be |will be )/i;
const NEW_FILES = /\b(new|create|add)\b.*\bfiles?\b|\bfiles?\b.*\b(create|add)|^\W*(new|create|add)\W*$/i;

function isProposed(before: string, after: string): boolean {
  const sentence = before.split(/[.;!?] (?=[A-Z])/).at(-1) ?? "";
  return MARKED_NEW.test(after) || (PROPOSES.test(sentence) && !ASSERTS.test(sentence));
}

/**
 * The paths that a Markdown document treats as existing: those with a line number, and those that it nowhere proposes.
 * In doubt a path counts as proposed, since a false alarm costs a round and the reviewers can still look it up.
 */
export function pathsCitedAsExisting(document: string): string[] {
  const prose = document.replace(CODE_BLOCK, "");
  const [cited, proposed] = [new Set<string>(), new Set<string>()];
  let listsNewFiles = false;
  for (const line of prose.split("\n")) {
    if (HEADING.test(line) || /:\**\s*$/.test(line)) listsNewFiles = NEW_FILES.test(line.slice(0, 200));
    for (const { 0: whole, 1: path = "", index } of line.matchAll(PATH)) {
      const before = line.slice(Math.max(0, index - 300), index);
      const after = line.slice(index + whole.length, index + whole.length + 30);
      (listsNewFiles || isProposed(before, after) ? proposed : cited).add(path);
    }
  }
  return [...cited.difference(proposed), ...citationsIn(prose)];
}
