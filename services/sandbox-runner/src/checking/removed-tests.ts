import { type Baseline, namesTest, type Parting } from "@floorforge/contracts";
import type { StepResult } from "@floorforge/sandbox";
import { suiteResults } from "./suite.ts";

/**
 * Lets a given change off the tests that it no longer runs, where that hides no failure. Any other stays in the baseline,
 * and so fails the change. Those that it has rewritten to pass are noted.
 * `withOldTests` runs the suite on the change, with its test files as they were before.
 */
export async function withoutRemoved(
  baseline: Baseline,
  ran: StepResult | undefined,
  partings: Parting[],
  withOldTests: () => Promise<StepResult | undefined>,
): Promise<Baseline> {
  const now = ran && suiteResults(ran);
  // A suite that reports nothing has broken, and has not lost its tests.
  if (!now?.size) return baseline;
  const isGone = (name: string) => (now.get(name) ?? "skipped") === "skipped";
  const gone = baseline.passed.filter(isGone);
  const again = await withOldTests();
  const asTheyWere = again && suiteResults(again);
  const newlyPassed = [...now.keys()].filter((name) => now.get(name) === "passed" && !baseline.passed.includes(name));

  const excuseFor = (name: string) => {
    if (asTheyWere?.get(name) === "passed") return "As it was, it still passes with the change.";
    const { quote, renamedTo } = partings.find((parting) => namesTest(parting.name, name)) ?? {};
    if (quote) return `Elira found that your words end what it tested: "${quote}"`;
    const successor = renamedTo && newlyPassed.find((other) => namesTest(renamedTo, other));
    return successor && `Elira found that it is now "${successor}", which passes.`;
  };
  const removed = [
    ...gone.flatMap((name) => {
      const why = excuseFor(name);
      return why ? { name, why } : [];
    }),
    ...baseline.failed.filter(isGone).map((name) => ({ name, why: "It failed before the change." })),
  ];
  const rewritten = asTheyWere?.size
    ? baseline.passed.filter((name) => now.get(name) === "passed" && asTheyWere.get(name) !== "passed")
    : [];
  if (removed.length + rewritten.length === 0) return baseline;
  const names = new Set(removed.map(({ name }) => name));
  const stays = (name: string) => !names.has(name);
  return {
    ...baseline,
    passed: baseline.passed.filter(stays),
    failed: baseline.failed.filter(stays),
    removed: [...(baseline.removed ?? []), ...removed],
    rewritten: [...new Set([...(baseline.rewritten ?? []), ...rewritten])],
  };
}
