import { fingerprint, type Item, type Prompt, type Turn } from "../model/dialect.ts";
import type { ModelCall } from "../model/script.ts";

const PAGE_CHARACTERS = 27_500;

function printItem(item: Item, role: Turn["role"], before: Turn | undefined): string {
  if (item.kind === "text") return `=== ${role.toUpperCase()} ===\n${item.text}`;
  if (item.kind === "call") return `=== ASSISTANT calls ${item.name} ===\n${JSON.stringify(item.input)}`;
  const calls = before?.items.filter((one) => one.kind === "call") ?? [];
  const index = calls.findIndex(({ id }) => id === item.id);
  return `=== ${item.isError ? "ERROR" : "RESULT"} of call ${index + 1}, ${calls[index]?.name} ===\n${item.text}`;
}

/** Splits at line ends where it can. */
export function intoPages(text: string): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > PAGE_CHARACTERS) {
    const lineEnd = rest.lastIndexOf("\n", PAGE_CHARACTERS) + 1;
    const end = lineEnd > PAGE_CHARACTERS / 2 ? lineEnd : PAGE_CHARACTERS;
    pages.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pages, rest];
}

/** Remembers what one answerer has been shown, so that nothing is printed to it twice. */
export class Answerer {
  /** The request in which each system prompt and tool was first shown. */
  readonly #shownIn = new Map<string, string>();
  /** The last conversation that it answered in each stage. */
  readonly #answered = new Map<string, Prompt>();

  get isNew(): boolean {
    return this.#shownIn.size === 0;
  }

  print(id: string, { stage, prompt }: ModelCall): string {
    const known = this.#knownTurns(stage, prompt);
    const turns = prompt.turns.flatMap(({ role, items }, i) =>
      i < known ? [] : items.map((item) => printItem(item, role, prompt.turns[i - 1])),
    );
    return [...(known > 0 ? [] : [this.#system(id, prompt), this.#tools(id, prompt)]), ...turns].join("\n\n");
  }

  answered({ stage, prompt }: ModelCall): void {
    this.#answered.set(stage, prompt);
  }

  /** The turns that it has read, and its own reply to them. */
  #knownTurns(stage: string, prompt: Prompt): number {
    const last = this.#answered.get(stage);
    if (!last || prompt.turns.length <= last.turns.length) return 0;
    const continued =
      fingerprint({ ...prompt, maxTokens: last.maxTokens, turns: prompt.turns.slice(0, last.turns.length) }) ===
      fingerprint(last);
    return continued ? last.turns.length + 1 : 0;
  }

  #firstShown(id: string, content: unknown): string | undefined {
    const key = fingerprint(content);
    const earlier = this.#shownIn.get(key);
    if (!earlier) this.#shownIn.set(key, id);
    return earlier;
  }

  #system(id: string, { system }: Prompt): string {
    const earlier = this.#firstShown(id, system);
    return earlier ? `=== SYSTEM: the same as in request ${earlier} ===` : `=== SYSTEM ===\n${system}`;
  }

  #tools(id: string, { tools }: Prompt): string {
    const lines = tools.map(({ name, description, schema }) => {
      const earlier = this.#firstShown(id, [name, description, schema]);
      return earlier ? `- ${name}: as in request ${earlier}` : `- ${name}: ${description}\n  ${JSON.stringify(schema)}`;
    });
    return ["=== TOOLS ===", ...lines].join("\n");
  }
}
