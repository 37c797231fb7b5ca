import { CHANGE_FLOOR, type Check, isTestFile, OWN_TESTS, type Rules } from "@floorforge/contracts";
import type { StepResult } from "@floorforge/sandbox";
import type { FileChange } from "@floorforge/workspace";
import { withoutRemoved } from "../checking/removed-tests.ts";
import { runSteps } from "../checking/run-checks.ts";
import { suiteOf, suiteResults } from "../checking/suite.ts";
import type { Yard } from "../yard.ts";
import { sandboxStage } from "./handler.ts";

/** Lays a change out as a floor would be: its tests on the base, and its code on those. */
export const take = sandboxStage("sandbox.take", async ({ goal, repo, stage }, yard) => {
  const { base, head, partings = [] } = stage.input;
  const [before, changed, files] = await Promise.all([
    goal.artifacts.rules(base),
    repo.changedPaths(base.commit, head),
    repo.list(head),
  ]);
  const [entries, wasLocked] = [new Map(files.map((file) => [file.path, file])), new Set(before.locked)];
  const testPaths = changed.map(({ path }) => path).filter((path) => isTestFile(path) || wasLocked.has(path));
  const changes = testPaths.map((path): FileChange => entries.get(path) ?? { path, deleted: true });
  const tests = await repo.commit(base.commit, changes);
  const candidate = await repo.commit(head, [], { parents: [tests] });

  const ran = await suiteOn(yard, candidate, before);
  const withOldTests = async () => {
    const old = (await repo.list(base.commit)).filter(({ path }) => testPaths.includes(path));
    return old.length > 0 ? suiteOn(yard, await repo.commit(head, old), before) : undefined;
  };
  const baseline = before.baseline && (await withoutRemoved(before.baseline, ran, partings, withOldTests));
  const found = ownChecks(ran, before, testPaths.length > 0);
  const own = found.map((check) => ({ ...check, floor: stage.floor ?? CHANGE_FLOOR }));
  const locked = [...wasLocked.union(new Set(testPaths))].filter((path) => entries.has(path));
  const rules = await goal.artifacts.putJson({ ...before, baseline, checks: [...before.checks, ...own], locked });
  const summary =
    own.length > 0 ? "The change has tests of its own" : "The change has no test of its own that the suite runs";
  return { tests: { commit: tests, rules }, candidate: { commit: candidate, rules }, checks: own.length, summary };
});

async function suiteOn(yard: Yard, commit: string, rules: Rules): Promise<StepResult | undefined> {
  const suite = suiteOf(rules);
  if (!suite) return undefined;
  const { setup, stepOf } = await runSteps(yard, commit, { ...rules, checks: [suite] });
  return setup.failure ? undefined : stepOf(suite.command);
}

/** The tests that the suite runs with the change and did not before, or that it mends. Without names, the whole suite. */
function ownChecks(step: StepResult | undefined, rules: Rules, touchesTests: boolean): Check[] {
  const suite = suiteOf(rules);
  if (!suite) return [];
  const results = step?.report?.trimStart().startsWith("<") ? [...suiteResults(step)] : [];
  const [passed, failed] = [new Set(rules.baseline?.passed), new Set(rules.baseline?.failed)];
  const added = results.filter(
    ([name, status]) => !passed.has(name) && (failed.has(name) ? status === "passed" : status !== "skipped"),
  );
  const titleOf = (name: string) => name.split(" > ").at(-1) ?? name;
  const namesakes = Map.groupBy(results, ([name]) => titleOf(name));
  const tests = added.map(([name]) => (namesakes.get(titleOf(name))?.length === 1 ? titleOf(name) : name));
  const hasOwn = tests.length > 0 || (touchesTests && failed.size === 0);
  return hasOwn ? [{ criterion: OWN_TESTS, command: suite.command, tests }] : [];
}
