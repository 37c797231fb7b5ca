import { setImmediate as nextTurn } from "node:timers/promises";
import goGrammar from "@ast-grep/lang-go";
import pythonGrammar from "@ast-grep/lang-python";
import { parseAsync, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import type { Rewrite, Rule } from "./languages/language.ts";

registerDynamicLanguage({ go: goGrammar, python: pythonGrammar });

/** A source file, and the lines of it, from 1, that may be changed. */
export type Source = { path: string; text: string; lines: ReadonlySet<number> };

export type Spot = { node: SgNode; line: number; from: number; to: number; now: string };

/** Parsing runs on another thread, so that a large file holds nothing up. */
export const rootOf = async (parser: string, { text }: Source): Promise<SgNode> =>
  (await parseAsync(parser, text)).root();

const NODES_A_TURN = 200;

/** Each question to a node is a call into native code, so a large file is gone through with pauses for other work. */
export async function* inTurns<Item>(items: Item[]): AsyncGenerator<Item> {
  for (const [index, item] of items.entries()) {
    if (index % NODES_A_TURN === 0) await nextTurn();
    yield item;
  }
}

/** Where the rewrites apply on the given lines, outside whatever is `spared`. */
export async function spotsIn(
  root: SgNode,
  rewrites: Rewrite[],
  { text, lines }: Source,
  spared?: Rule,
): Promise<Spot[]> {
  // For each character, where the outermost spared node around it ends.
  const sparedUntil = new Uint32Array(text.length + 1);
  for await (const node of inTurns(spared ? root.findAll({ rule: spared }).reverse() : [])) {
    const { start, end } = node.range();
    sparedUntil.fill(end.index, start.index, end.index);
  }
  const spots: Spot[] = [];
  for (const { rule, to } of rewrites) {
    await nextTurn();
    for await (const node of inTurns(root.findAll({ rule }))) {
      const { start, end } = node.range();
      if (!lines.has(start.line + 1) || end.index <= (sparedUntil[start.index] ?? 0)) continue;
      const was = text.slice(start.index, end.index);
      const now = typeof to === "string" ? to.replace("$&", () => was) : to[was];
      if (now !== undefined && now !== was)
        spots.push({ node, line: start.line + 1, from: start.index, to: end.index, now });
    }
  }
  return spots;
}

/** Of two spots that overlap, the outer one is changed. */
export function rewritten(text: string, spots: Spot[]): string {
  let [result, at] = ["", 0];
  for (const { from, to, now } of spots.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (from < at) continue;
    result += text.slice(at, from) + now;
    at = to;
  }
  return result + text.slice(at);
}
