import { type Arrival, bulleted, type CheckReport, type Snapshot, type TaskResult } from "@floorforge/contracts";
import { floorsHeld } from "@floorforge/proof";
import type { StageContext } from "@floorforge/service";
import { checkFloors } from "../checking/check-floor.ts";
import { flakyOf, keepFinding, summaryOf } from "../checking/findings.ts";
import { rebase } from "../rebase.ts";
import { sandboxStage, versionOf } from "./handler.ts";

type Context = StageContext<"sandbox.land">;

/** Merges approved floors into the trunk, and checks the merge once. It only proposes: the planner alone moves the trunk. */
export const land = sandboxStage("sandbox.land", async (context, yard) => {
  const { goal, repo, stage } = context;
  const { trunk, arrivals } = stage.input;
  const [first] = arrivals;
  if (!first) throw new Error("A landing needs a floor");
  const isDirect = arrivals.length === 1 && trunk.commit === first.base.commit;
  // The check stage has left a slow suite out.
  if (first.given || (isDirect && !(await goal.artifacts.rules(trunk)).baseline?.slow))
    return propose(context, trunk, first, first.candidate, await goal.artifacts.report(first.report));

  // Each floor gets a commit of its own. The last one's is made of the files that were checked.
  let below = trunk;
  for (const arrival of arrivals.slice(0, -1)) {
    const { merged, conflicts } = await rebase(context, { ...arrival, trunk: below });
    if (conflicts.length > 0) return crowded(`They conflict in ${conflicts.join(", ")}.`);
    below = await commitOn(repo, below, arrival, merged);
  }
  const last = arrivals.at(-1) ?? first;
  const { tests, merged, rules, conflicts } = await rebase(context, { ...last, trunk: below });
  const layers = { base: trunk, tests, candidate: merged };
  if (conflicts.length > 0) {
    if (last !== first) return crowded(`They conflict in ${conflicts.join(", ")}.`);
    const outcome = conflicts.some((path) => rules.locked.includes(path)) ? "tests-conflict" : "conflict";
    return { ...(await conflictFinding(context, first, merged, conflicts)), ...layers, outcome };
  }

  const { report, outcome } = await checkFloors(
    yard,
    arrivals.map(({ floor }) => floor),
    { candidate: { commit: merged.commit, rules }, trunk: await versionOf(context, trunk), scanned: rules.locked },
  );
  const checked = { ...merged, commit: report.commit };
  if (outcome === "passed") return propose(context, below, last, checked, report);
  if (last !== first) return crowded(summaryOf(report));
  const when = isDirect
    ? "the repository's whole suite, which runs at landing"
    : "once merged with the floors that landed first";
  const summary = `It fails ${when}. ${summaryOf(report)}`;
  return { ...(await keepFinding(context, report, summary)), ...layers, candidate: checked, outcome: "regression" };
});

const crowded = (why: string) => ({ outcome: "crowded" as const, summary: `The floors land one by one. ${why}` });

async function conflictFinding(context: Context, arrival: Arrival, { commit }: Snapshot, conflicts: string[]) {
  const detail = `Text files among these now hold conflict markers. Any other has its rival beside it, under a name with "~":\n${bulleted(conflicts)}`;
  const approved = await context.goal.artifacts.report(arrival.report);
  const report = { ...approved, commit, checks: [], problems: [{ summary: "The merge is unfinished.", detail }] };
  return keepFinding(context, report, `It conflicts with floors that landed first, in ${conflicts.join(", ")}.`);
}

async function commitOn(
  repo: Context["repo"],
  below: Snapshot,
  { message, given }: Arrival,
  files: Snapshot,
): Promise<Snapshot> {
  // Work that was given is on the trunk already, and only a repair of it is new.
  if (given && (await repo.changedPaths(below.commit, files.commit)).length === 0)
    return { ...files, commit: below.commit };
  return {
    ...files,
    commit: await repo.commit(files.commit, [], { parents: [below.commit], message, date: new Date() }),
  };
}

async function propose(
  { goal, repo }: Context,
  below: Snapshot,
  arrival: Arrival,
  checked: Snapshot,
  report: CheckReport,
): Promise<TaskResult<"sandbox.land">> {
  const [landed, id] = await Promise.all([commitOn(repo, below, arrival, checked), goal.artifacts.putJson(report)]);
  // The check stage has told of its own flaky checks already.
  const flaky = id === arrival.report ? [] : flakyOf(report);
  return { outcome: "proposed", landed, report: id, holds: floorsHeld(report.checks), flaky };
}
