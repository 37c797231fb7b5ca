/** Anything past this is minified or data. It also bounds the cost of every pattern below. */
const MAX_LINE_LENGTH = 1000;
const WORTH_A_LOOK = /todo|fixme|implement/i;

const DATA = /\.(json|jsonl|ipynb|lock|sum|txt|csv|tsv|snap|map|svg|log|patch|diff|golden|po)$|\.min\.\w+$/i;
const PROSE = /\.(md|mdx|markdown|rst|adoc)$/i;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/.source;
const SLASHES = /(?<![:\\])\/\/+!?|\/\*+|^\s*\*+(?=\s)/.source;
const HASH = /(?<!\S)#+|^\s*(?:"""|''')/.source;
const lexer = (openers: string) => new RegExp(`(${openers})|${STRING}`, "g");
const COMMENT_SYNTAX: [RegExp, RegExp][] = [
  [PROSE, lexer("<!--")],
  [/\.(pyi?|rb|sh|bash|zsh|ya?ml|toml|pl|r|exs?)$|(^|\/)(Dockerfile|Makefile)$/i, lexer(HASH)],
  [/\.([cm]?[jt]sx?|go|rs|java|kts?|swift|cs|c|cc|cpp|h|hpp|scala|dart|s?css|less)$/i, lexer(SLASHES)],
  [/\.(html?|xml|vue|svelte|astro|ejs|hbs|j2|jinja)$/i, lexer(`<!--|\\{#|${SLASHES}`)],
  [/\.(sql|lua|hs|elm)$/i, lexer(`--+|${SLASHES}`)],
  [/\.(clj|cljs|lisp|el|scm|ini|erl|tex)$/i, lexer(`;+|%+|${HASH}`)],
];
const ANY_SYNTAX = lexer(`${SLASHES}|${HASH}`);

/** The word as a noun or as one of several states, as a todo app uses it. */
const TODO_AS_SUBJECT =
  /^TODO(?:[ -](?:lists?|items?|apps?|api|application|model|store|entry|entries|status|state|column|routes?|router|endpoints?|controller|repository|schema|table|class|crud|cli|service|manager|management|comments?|markers?|is|means)\b|\s*(?:[,|/→]|->|=>|or\b|and\b)|[.'’]\w)/i;
const UNFINISHED_NOTES = [
  /^fixme\b(?!\s*(?:comments?|markers?|[,/]))/i,
  /^@todo\b/i,
  /^todo\b[\s:-]*(?:implement|fix|finish|handle|refactor)\b/i,
  /^todo\s*:\s*(?:add|write|replace|remove|support|validate|check|use|make|later)\b/i,
  /[.;,(-]\s*(?:TODO|FIXME)(?:\([^)]*\))?:/,
];

const NOT_IMPLEMENTED = /\b(?:not[ _](?:yet[ _])?implemented|unimplemented|implement me)\b/i;
const ONLY_NOT_IMPLEMENTED = /^not (?:yet )?implemented(?: yet)?\W*$/i;
const GIVES_UP = /\b(?:throw|raise|panic!?|fatalError|reject)(?!\w)|\breturn\b.*\b(?:errors\.New|Errorf|Err)\(/;
const STUB_CALL =
  /\b(?:todo|unimplemented)!\s*[([{]|\b(?:raise|throw)\s+(?:new\s+)?[\w.]*NotImplemented(?:Error|Exception)?\b/;
const LEFT_TO_SUBCLASS = /subclass|overrid|abstract|derived class/i;

export function findStub(
  path: string,
  fullText: string,
  linesAbove: () => string[],
  lineBelow = "",
): string | undefined {
  const text = fullText.slice(0, MAX_LINE_LENGTH);
  if (!WORTH_A_LOOK.test(text) || DATA.test(path)) return undefined;
  const parts = takeApart(text, COMMENT_SYNTAX.find(([files]) => files.test(path))?.[1] ?? ANY_SYNTAX);
  if (isUnfinishedNote(parts.comment))
    return "A TODO or FIXME comment marks unfinished work. Do the work, then remove it.";
  if (PROSE.test(path)) return undefined;
  const above = linesAbove().map((line) => line.slice(0, MAX_LINE_LENGTH));
  // A formatter may have put the message on a line of its own.
  const previous = above.at(-1) ?? "";
  const continues = previous.endsWith("(") && /^\s*""/.test(parts.code) && !STUB_CALL.test(previous);
  if (!isStubBody(path, continues ? { ...parts, code: previous + parts.code } : parts)) return undefined;
  const isHttpStatus = /\b501\b|StatusNotImplemented|Status\.NOT_IMPLEMENTED/.test(
    `${previous}\n${text}\n${lineBelow}`,
  );
  if (isHttpStatus || LEFT_TO_SUBCLASS.test(text) || isAbstract(above, text)) return undefined;
  return "This body only says that it is not implemented. Implement it, or mark the method abstract.";
}

/** `code` has its strings emptied. */
function takeApart(text: string, syntax: RegExp) {
  const strings: string[] = [];
  let [code, next] = ["", 0];
  for (const { 0: token, 1: opener, index } of text.matchAll(syntax)) {
    code += text.slice(next, index);
    next = index + token.length;
    if (opener) return { code, strings, comment: text.slice(next).trim() };
    code += '""';
    strings.push(token.slice(1, -1));
  }
  return { code: code + text.slice(next), strings, comment: "" };
}

function isUnfinishedNote(comment: string): boolean {
  return (
    (/^TODO\b/.test(comment) && !TODO_AS_SUBJECT.test(comment)) || UNFINISHED_NOTES.some((note) => note.test(comment))
  );
}

function isStubBody(path: string, { code, strings, comment }: ReturnType<typeof takeApart>): boolean {
  if (ONLY_NOT_IMPLEMENTED.test(comment)) return true;
  if (STUB_CALL.test(code) || (/\.kts?$/.test(path) && /(?<![\w.])TODO\(/.test(code) && !/[,;]\s*$/.test(code)))
    return true;
  const excuse = strings.some((string) => NOT_IMPLEMENTED.test(string) || /^(?:TODO|todo)(?::|$)/.test(string));
  if (GIVES_UP.test(code)) return excuse && !/\b(?:expect|assert)/.test(code);
  return /\breturn ""/.test(code) && ONLY_NOT_IMPLEMENTED.test(strings[0] ?? "");
}

/** A method that is marked abstract, or whose class is plainly there to be extended. */
function isAbstract(above: string[], text: string): boolean {
  const indent = (line: string) => line.search(/\S/);
  const isMethod = (line: string) => /^\s*(?:async\s+)?(?:def\s|(?!if|for|while|switch|catch)\w+\(.*\{)/.test(line);
  const lines = [...above, text];
  const method = lines.findLastIndex(isMethod);
  if (method < 0) return false;
  const before = lines.slice(0, method);
  const decorators = before.slice(before.findLastIndex((line) => !/^\s*(?:@|\/?\*)/.test(line)) + 1);
  if (decorators.some((line) => /@(?:abc\.)?abstract|@overload/.test(line))) return true;
  const owner = before.findLast((line) => indent(line) >= 0 && indent(line) < indent(lines[method] ?? ""));
  return /\bclass\s+(?:Base|Abstract)(?![a-z])|\bclass\s.*\b(?:Protocol|ABC|ABCMeta)\b/.test(owner ?? "");
}
