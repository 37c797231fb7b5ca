const GAP = /\s+(?:…|\.\.\.)\s+/;
const WORD = /[\p{L}\p{N}]+/gu;
const BETWEEN_WORDS = "[^\\p{L}\\p{N}]+";

/** Finds words whatever their case, and the marks and line ends between them. */
function find(words: string, text: string, from: number): { start: number; end: number } | undefined {
  const parts = words.match(WORD);
  if (!parts) return undefined;
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}])${parts.join(BETWEEN_WORDS)}(?![\\p{L}\\p{N}])[^\\s\\p{L}\\p{N}]*`,
    "giu",
  );
  pattern.lastIndex = from;
  const found = pattern.exec(text);
  return found ? { start: found.index, end: pattern.lastIndex } : undefined;
}

/** Gives the passage that `first words … last words` stands for. Any other quote stays as it is. */
export function spellOut(quote: string, texts: string[]): string {
  const [first = "", ...others] = quote.split(GAP);
  if (others.length === 0 || texts.some((text) => text.includes(quote))) return quote;
  for (const text of texts) {
    const opening = find(first, text, 0);
    const closing = others.reduce((last, words) => last && find(words, text, last.end), opening);
    if (opening && closing) return text.slice(opening.start, closing.end);
  }
  return quote;
}
