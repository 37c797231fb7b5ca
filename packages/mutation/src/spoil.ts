import { languageOf } from "./languages/index.ts";
import { inTurns, rewritten, rootOf, type Source, type Spot, spotsIn } from "./rewrite.ts";

export type Spoiled = {
  text: string;
  assertions: number;
  /** Whether a spoiled assertion stands inside the test of this name. */
  touches(test: string): boolean;
};

/** A test file in which every known kind of assertion on the given lines expects something else. */
export async function spoil(source: Source): Promise<Spoiled | undefined> {
  const language = languageOf(source.path);
  const spots = language ? await spotsIn(await rootOf(language.parser, source), language.spoils, source) : [];
  if (spots.length === 0) return undefined;
  const names = new Set<string>();
  for await (const spot of inTurns(spots)) for (const name of namesAround(spot)) names.add(name);
  return { text: rewritten(source.text, spots), assertions: spots.length, touches: (test) => names.has(test) };
}

/** A test is a function with its name, or a call whose first argument is its name in quotes. */
const namesAround = ({ node }: Spot): string[] =>
  node.ancestors().flatMap((above) => {
    const title = above.field("arguments")?.namedChildren()[0]?.text().slice(1, -1);
    return title ?? above.field("name")?.text() ?? [];
  });
