/** Keeps the start and, mostly, the end: that is where commands say what went wrong. */
export function clipMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = Math.floor(limit / 4);
  const gap = `\n[… ${text.length - limit} characters left out …]\n`;
  return (text.slice(0, head) + gap + text.slice(head - limit)).toWellFormed();
}

/** One line without control characters, safe to print on a terminal. */
export function oneLine(text: string, limit = 200): string {
  const line = text
    .slice(0, limit * 8)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return (line.length > limit ? `${line.slice(0, limit - 1)}…` : line).toWellFormed();
}

/** A Markdown code block that its content cannot close. */
export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

/** Wraps text, unchanged, in a tag that the text itself cannot close. */
export function enclose(name: string, attribute: string, label: string, text: string): string {
  const lookalikes = text.match(new RegExp(`</${name}_*`, "gi")) ?? [];
  const longest = lookalikes.reduce((most, found) => Math.max(most, found.length - 1), name.length);
  const tag = name.padEnd(longest, "_");
  return `<${tag} ${attribute}=${JSON.stringify(label)}>\n${text}\n</${tag}>`;
}

export const bulleted = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

/** A Markdown document goes by its title. */
const namingPart = (text: string) => /^(?:---\n[\s\S]*?\n---\n+)?# (.+)/.exec(text.slice(0, 2000))?.[1] ?? text;

export const titleOf = (text: string, limit: number): string => oneLine(namingPart(text), limit);

/** A name for a folder or branch, in the text's own script. */
export function slugOf(text: string): string {
  const start = namingPart(text).slice(0, 400).normalize("NFKC").toLowerCase();
  const words = (start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).slice(0, 6);
  return [...words.join("-")].slice(0, 48).join("").replace(/-$/, "") || "goal";
}

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Tells whether a text holds what was searched for, whatever the letter case and accents. */
export const hasPhrase = (text: string, phrase: string): boolean => folded(text).includes(folded(phrase).trim());

/** The same for each word, in any order. */
export function hasWords(text: string, words: string): boolean {
  const whole = folded(text);
  return folded(words)
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
