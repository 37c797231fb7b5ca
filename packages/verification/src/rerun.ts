import type { BuildPredicate, CheckResult } from "@floorforge/contracts";
import { cacheFolder, type Installation } from "@floorforge/local-server";
import type { Statement } from "@floorforge/receipts";
import type { Runner } from "./runner.ts";
import { signedFiles } from "./signed-files.ts";

/** A folder whose files are those that a trusted key has signed. */
type Signed = { folder: string; statement: Statement; predicate: BuildPredicate };

/** `run` is absent when the receipt holds no check. */
export type Rerun = { problems: string[]; run?: { backend: string; passed: number; of: number; outputs: string[] } };

function failureOf({ floor, criterion, status, exitCode }: CheckResult): string {
  const how =
    exitCode === 0 ? `a named test is ${status === "unmatched" ? "missing" : "not passed"}` : `exit status ${exitCode}`;
  return `The check of ${floor} failed (${how}): ${criterion}`;
}

/** A feature's tests may need its siblings, submodules and LFS files. */
async function checkoutAround(folder: string) {
  const { NoRepository, openCheckout, packLocally } = await import("@floorforge/delivery/repository");
  try {
    const packed = await packLocally(await openCheckout(folder));
    return packed.whole && packed;
  } catch (error) {
    if (error instanceof NoRepository) return undefined;
    throw error;
  }
}

export async function rerunReceipt(
  { env, settings }: Installation,
  { folder, statement, predicate }: Signed,
  runner: Runner,
): Promise<Rerun> {
  const { rules, floors, earlier = [] } = predicate;
  if (rules.checks.length === 0) return { problems: [] };
  const checkout = rules.baseline && (await checkoutAround(folder));
  const files = await signedFiles(folder, statement);
  const report = await runner.checks({ env, cacheDir: cacheFolder(settings.home), files, rules, checkout });
  const excused = [...earlier, ...floors.flatMap(({ checks }) => checks)].filter(({ flaky }) => flaky);
  const isExcused = ({ criterion, results }: CheckResult) =>
    excused.some(
      (known) =>
        known.criterion === criterion &&
        results.every(({ name, status }) => status === "passed" || known.results.some((test) => test.name === name)),
    );
  const passed = report.checks.filter(({ status }) => status === "passed");
  const failed = report.checks.filter((check) => !passed.includes(check) && !isExcused(check));
  const outputs = new Set([...report.problems.map(({ detail }) => detail), ...failed.map(({ output }) => output)]);
  return {
    run: { backend: report.sandbox.backend, passed: passed.length, of: rules.checks.length, outputs: [...outputs] },
    problems: [...report.problems.map(({ summary }) => summary), ...failed.map(failureOf)],
  };
}
