import { isDeepStrictEqual } from "node:util";
import type { FileChange, Repository } from "@floorforge/workspace";
import { checkFloor } from "../checking/check-floor.ts";
import { flakyOf, keepFinding } from "../checking/findings.ts";
import { sandboxStage } from "./handler.ts";

export const check = sandboxStage("sandbox.check", async (context, yard) => {
  const { goal, repo, stage } = context;
  const { base, tests, candidate } = stage.input;
  const [baseRules, testRules, { recipe }] = await Promise.all([
    goal.artifacts.rules(base),
    goal.artifacts.rules(tests),
    goal.artifacts.rules(candidate),
  ]);
  // Of the candidate's rules only the commands count: the checks and locks are Vex's.
  const rules = { ...testRules, recipe };
  const commit = await withTests(repo, candidate.commit, tests.commit, rules.locked);
  const { report, outcome } = await checkFloor(
    yard,
    stage.floor ?? "",
    { commit, rules },
    { commit: base.commit, rules: baseRules },
  );
  const checked = { commit: report.commit, rules: await goal.artifacts.putJson(rules) };
  return { ...(await keepFinding(context, report)), outcome, candidate: checked, flaky: flakyOf(report) };
});

/** The candidate with whatever Vex has rewritten since it was begun, and with every locked file as she wrote it. */
async function withTests(repo: Repository, candidate: string, tests: string, locked: string[]): Promise<string> {
  const base = await repo.mergeBase(candidate, tests);
  const merged = base === tests ? candidate : (await repo.merge({ base, ours: candidate, theirs: tests })).commit;
  const paths = new Set(locked);
  const originals = (await repo.list(tests)).filter(({ path }) => paths.has(path));
  // A builder may have put a file where a locked file's folder was, or a folder in a locked file's place.
  const folders = new Set(locked.flatMap(foldersAbove));
  const files = await repo.list(merged);
  const inTheWay = files.filter(({ path }) => folders.has(path) || foldersAbove(path).some((up) => paths.has(up)));
  const present = new Map(files.map((file) => [file.path, file]));
  const altered = originals.filter((file) => !isDeepStrictEqual(present.get(file.path), file));
  return repo.commit(merged, [...inTheWay.map(({ path }): FileChange => ({ path, deleted: true })), ...altered]);
}

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
