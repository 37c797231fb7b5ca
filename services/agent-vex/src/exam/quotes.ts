const GAP = /\s+(?:…|\.\.\.)\s+/;
const WORD = /[\p{L}\p{N}]+/gu;
const BETWEEN_WORDS = "[^\\p{L}\\p{N}]+";

type Span = { start: number; end: number };

/** Finds words whatever their case, and the marks and line ends between them. */
function find(words: string, text: string, from: number): Span | undefined {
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

function* passagesIn(text: string, first: string, others: string[]): Generator<string> {
  for (let opening = find(first, text, 0); opening; opening = find(first, text, opening.end)) {
    const closing = others.reduce<Span | undefined>((last, words) => last && find(words, text, last.end), opening);
    if (!closing) return;
    yield text.slice(opening.start, closing.end);
  }
}

/**
 * Gives the passage that `first words … last words` stands for. Any other quote stays as it is.
 * Of several it is the shortest, as the report calls all of it examined.
 */
export function spellOut(quote: string, texts: string[]): string {
  const [first = "", ...others] = quote.split(GAP);
  if (others.length === 0 || texts.some((text) => text.includes(quote))) return quote;
  const passages = texts.flatMap((text) => [...passagesIn(text, first, others)]);
  return passages.sort((one, other) => one.length - other.length)[0] ?? quote;
}
