import { bulleted, type CheckReport, type Snapshot, type TaskResult } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { checkFloor } from "../checking/check-floor.ts";
import { flakyOf, keepFinding, summaryOf } from "../checking/findings.ts";
import { rebase } from "../rebase.ts";
import { sandboxStage } from "./handler.ts";

/** Merges an approved floor into the trunk. It only proposes: the planner alone moves the trunk. */
export const land = sandboxStage("sandbox.land", async (context, yard) => {
  const { goal, stage } = context;
  const { base, candidate, trunk, report: approvedReport } = stage.input;
  if (trunk.commit === base.commit) return propose(context, candidate, approvedReport, []);

  const { tests, merged, rules, conflicts } = await rebase(context, stage.input);
  const layers = { base: trunk, tests, candidate: merged };
  if (conflicts.length > 0) {
    const summary = `It conflicts with floors that landed first, in ${conflicts.join(", ")}.`;
    const detail = `Text files among these now hold conflict markers:\n${bulleted(conflicts)}`;
    const approved = await goal.artifacts.json<CheckReport>(approvedReport);
    const report = {
      ...approved,
      commit: merged.commit,
      checks: [],
      problems: [{ summary: "The merge is unfinished.", detail }],
    };
    const outcome = conflicts.some((path) => rules.locked.includes(path)) ? "tests-conflict" : "conflict";
    return { ...(await keepFinding(context, report, summary)), ...layers, outcome };
  }

  const onTrunk = { commit: trunk.commit, rules: await goal.artifacts.rules(trunk) };
  const { report, outcome } = await checkFloor(yard, stage.floor ?? "", { commit: merged.commit, rules }, onTrunk);
  const checked = { ...merged, commit: report.commit };
  if (outcome === "passed") return propose(context, checked, await goal.artifacts.putJson(report), flakyOf(report));
  const summary = `It fails once merged with the floors that landed first. ${summaryOf(report)}`;
  return { ...(await keepFinding(context, report, summary)), ...layers, candidate: checked, outcome: "regression" };
});

/** One commit on the trunk, with exactly the files that were checked. */
async function propose(
  context: StageContext<"sandbox.land">,
  checked: Snapshot,
  report: string,
  flaky: string[],
): Promise<TaskResult<"sandbox.land">> {
  const { trunk, message } = context.stage.input;
  const commit = await context.repo.commit(checked.commit, [], { parents: [trunk.commit], message, date: new Date() });
  return { outcome: "proposed", expectedTrunk: trunk.commit, landed: { ...checked, commit }, report, flaky };
}
