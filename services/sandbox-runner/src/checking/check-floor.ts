import type { CheckReport, Rules } from "@floorforge/contracts";
import type { Yard } from "../yard.ts";
import { excuseFlaky } from "./blame.ts";
import { failuresOf, scanProblems } from "./findings.ts";
import { runChecks } from "./run-checks.ts";

type Version = { commit: string; rules: Rules };

/** The check stage proper: the scan, smoke, this floor's checks and every live floor's. */
export async function checkFloor(yard: Yard, floor: string, candidate: Version, base: Version) {
  const { commit, rules } = candidate;
  // The locked files were scanned before they were locked.
  const [ran, scanned] = await Promise.all([
    runChecks(yard, commit, rules),
    scanProblems(yard.repo, base.commit, commit, rules.locked),
  ]);
  const judged = ran.problems.length === 0 ? await excuseFlaky(yard, ran, floor, rules, base) : ran;
  const report: CheckReport = { ...judged, problems: [...judged.problems, ...scanned] };
  if (!rules.checks.some((check) => check.floor === floor))
    report.problems.push({ summary: "The floor has no check.", detail: "" });
  return { report, outcome: outcomeOf(report, floor) };
}

function outcomeOf(report: CheckReport, floor: string): "passed" | "failed" | "unmatched" {
  const failures = failuresOf(report);
  if (report.problems.length > 0) return "failed";
  if (failures.length === 0) return "passed";
  return failures.every((check) => check.status === "unmatched" && check.floor === floor) ? "unmatched" : "failed";
}
