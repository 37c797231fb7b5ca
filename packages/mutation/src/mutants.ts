import { hash } from "node:crypto";
import { type Mutant, oneLine } from "@floorforge/contracts";
import { languageOf } from "./languages/index.ts";
import { rewritten, rootOf, type Source, type Spot, spotsIn } from "./rewrite.ts";

export type Mutation = Mutant & { apply(): string };

const SHOWN = 80;

/** The first `most` faults that can be made in these lines, in an order that depends on the code and the seed alone. */
export async function mutationsOf(sources: Source[], seed: string, most: number): Promise<Mutation[]> {
  const found: { rank: string; source: Source; spot: Spot }[] = [];
  for (const source of sources) {
    const language = languageOf(source.path);
    if (!language) continue;
    const { parser, faults, spared } = language;
    for (const spot of await spotsIn(await rootOf(parser, source), faults, source, spared)) {
      const rank = hash("sha256", `${seed} ${source.path} ${spot.from} ${spot.now}`);
      found.push({ rank, source, spot });
    }
  }
  // Each line's first comes before any line's second, so that one long table of constants does not take the whole trial.
  const lines = Map.groupBy(found.sort(byRank), ({ source, spot }) => `${spot.line} ${source.path}`);
  const spread = [...lines.values()].flatMap((ofLine) => ofLine.map((one, turn) => ({ ...one, turn })));
  return spread
    .sort((a, b) => a.turn - b.turn || byRank(a, b))
    .slice(0, most)
    .map(({ source, spot }) => mutationOf(source, spot));
}

const byRank = (a: { rank: string }, b: { rank: string }) => (a.rank < b.rank ? -1 : 1);

function mutationOf({ path, text }: Source, spot: Spot): Mutation {
  // An operator or a piece of a string says little without what it stands in.
  const whole = (spot.node.isLeaf() && spot.node.parent()) || spot.node;
  const [outer, inner] = [whole.range(), spot.node.range()];
  const before = text.slice(outer.start.index, inner.start.index).slice(-SHOWN / 2);
  const after = text.slice(inner.end.index, outer.end.index).slice(0, SHOWN / 2);
  const shown = (middle: string) => oneLine(before + middle + after, 2 * SHOWN);
  return {
    path,
    line: spot.line,
    was: shown(spot.node.text()),
    now: shown(spot.now),
    apply: () => rewritten(text, [spot]),
  };
}
