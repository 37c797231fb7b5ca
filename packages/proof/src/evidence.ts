import type { Fact } from "@floorforge/contracts";

type Kinded = { kind: string };
type OfKind<F extends Kinded, Kind> = Extract<F, { kind: Kind }>;

export const all = <F extends Kinded, Kind extends F["kind"]>(facts: readonly F[], ...kinds: Kind[]) =>
  facts.filter((fact): fact is OfKind<F, Kind> => kinds.includes(fact.kind as Kind));

export const latest = <F extends Kinded, Kind extends F["kind"]>(facts: readonly F[], ...kinds: Kind[]) =>
  facts.findLast((fact): fact is OfKind<F, Kind> => kinds.includes(fact.kind as Kind));

/** The facts after this one; all of them when it is not among them. */
export const since = <F>(facts: readonly F[], fact: F | undefined): F[] =>
  facts.slice(fact === undefined ? 0 : facts.lastIndexOf(fact) + 1);

const stands = (pass: Fact[]) => latest(pass, "ended")?.as !== "unchanged";

/** A floor's first building, and then each fix of it. What follows a fix that changed nothing is about the work before. */
export function passesOf(evidence: readonly Fact[]): Fact[][] {
  let current: Fact[] = [];
  const passes = [current];
  for (const fact of since(evidence, latest(evidence, "replanned"))) {
    if (fact.kind === "reopened") {
      current = [];
      passes.push(current);
    }
    current.push(fact);
    if (fact.kind === "ended" && fact.as === "unchanged") current = passes.findLast(stands) ?? current;
  }
  return passes;
}

const standingPasses = (evidence: readonly Fact[]) => passesOf(evidence).filter(stands);

/** A fix that changed nothing leaves the floor as it was, so none of its facts count. */
export const counted = (evidence: readonly Fact[]): Fact[] => ([] as Fact[]).concat(...standingPasses(evidence));

export const latestPass = (evidence: readonly Fact[]): Fact[] => standingPasses(evidence).at(-1) ?? [];
