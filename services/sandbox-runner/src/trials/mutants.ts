import { isConfiguration, isNewTestFile, isTestFile, type Mutant, type Trials } from "@floorforge/contracts";
import { languageOf, type Mutation, mutationsOf } from "@floorforge/mutation";
import { runSteps } from "../checking/run-checks.ts";
import type { Yard } from "../yard.ts";
import { type Allowance, durationOf } from "./allowance.ts";
import { addedSources, type Subject } from "./sources.ts";

const MOST = 24;
/** Fewer than this, with others left untried, are no ground to call checks weak. */
const TELLING = 4;

type Fate = "caught" | "survived" | "did not compile";

/** Makes small faults in the added source lines, one at a time, and counts those that the checks catch. */
export async function tryMutants(yard: Yard, subject: Subject, allowance: Allowance): Promise<Trials["mutants"]> {
  const { base, candidate, own } = subject;
  if (own.length === 0) return { ran: false, why: "It has no test of its own." };
  const locked = new Set(candidate.rules.locked);
  const isProduct = (path: string) =>
    !locked.has(path) && !isConfiguration(path) && !isTestFile(path) && !isNewTestFile(path);
  const sources = await addedSources(yard.repo, base, candidate.commit, isProduct);
  // Not by a commit, whose id holds a date: a replay is to meet the same faults.
  const mutations = await mutationsOf(sources, own[0]?.floor ?? "", MOST);
  if (mutations.length === 0) return { ran: false, why: "No code in a known language is among the added lines." };

  const fates = new Map<Mutation, Fate>();
  await allowance.each(mutations, async (mutation, index) => {
    if (index === 0 || allowance.permits(own)) fates.set(mutation, await fateOf(yard, subject, mutation));
  });
  const whose = (fate: Fate) => mutations.filter((mutation) => fates.get(mutation) === fate);
  const survivors = whose("survived").map(({ apply: _, ...mutant }): Mutant => mutant);
  const caught = whose("caught").length;
  const tried = caught + survivors.length;
  if (fates.size < mutations.length && tried < TELLING && caught <= survivors.length)
    return { ran: false, why: "The time allowance ran out." };
  return tried > 0 ? { ran: true, tried, caught, survivors } : { ran: false, why: "No mutant compiled." };
}

async function fateOf(yard: Yard, { candidate, own }: Subject, { path, apply }: Mutation): Promise<Fate> {
  const commit = await yard.repo.commit(candidate.commit, [{ path, content: apply() }]);
  // A mutant may loop for ever, which counts as caught.
  const timeoutMs = 5000 + 3 * durationOf(own);
  // A suite with tests that failed before never exits 0, so its exit status tells nothing.
  const untilFailure = own.every(({ exitCode }) => exitCode === 0);
  const { report } = await runSteps(yard, commit, { ...candidate.rules, checks: own }, { timeoutMs, untilFailure });
  const failed = report.checks.filter(({ status }) => status !== "passed");
  if (report.problems.length > 0 || failed.some(({ output }) => languageOf(path)?.compileError.test(output)))
    return "did not compile";
  return failed.length > 0 ? "caught" : "survived";
}
