import { CheckName, type FloorCheck, type Trials } from "@floorforge/contracts";
import { failuresOf } from "../checking/findings.ts";
import { Allowance } from "../trials/allowance.ts";
import { repeat } from "../trials/repeats.ts";
import { describeTrials, summaryOfTrials } from "../trials/wording.ts";
import { sandboxStage, versionOf } from "./handler.ts";

const among = (names: CheckName[]) => (check: FloorCheck) =>
  names.some(({ floor, criterion }) => floor === check.floor && criterion === check.criterion);

/** Measures whether checks that passed have the power to fail. */
export const trials = sandboxStage("sandbox.trials", async (context, yard) => {
  const { goal, stage } = context;
  const { input } = stage;
  // The parsers are native code that most commands never need.
  const [{ tryMutants }, { trySpoiled }] = await Promise.all([
    import("../trials/mutants.ts"),
    import("../trials/spoiled.ts"),
  ]);
  const [candidate, trunk, { checks: checked }, earlier] = await Promise.all([
    versionOf(context, input.candidate),
    versionOf(context, input.base),
    goal.artifacts.report(input.report),
    Promise.all(input.failedBefore.map((id) => goal.artifacts.report(id))),
  ]);
  const isOwn = ({ floor }: FloorCheck) => floor === stage.floor;
  const failedHere = earlier.filter(({ commit }) => commit === candidate.commit).flatMap(failuresOf);
  const failedOnTrunk = earlier.flatMap(({ checks }) => checks.filter((check) => check.flaky && isOwn(check)));
  const isSuspect = among([...input.suspects, ...failedHere, ...failedOnTrunk]);
  const hasFailed = among(earlier.flatMap(failuresOf));
  const allowance = new Allowance(checked);
  const subject = { base: trunk.commit, candidate, own: checked.filter(isOwn) };

  const [spoiled, { runs, unsteady, excused }, mutants] = await Promise.all([
    allowance.inTurn(trySpoiled, yard, subject),
    repeat(yard, { candidate, trunk, checked, isOwn, isSuspect, hasFailed, allowance }),
    tryMutants(yard, subject, allowance),
  ]);
  const named = (checks: FloorCheck[]) => checks.map((check) => CheckName.parse(check));
  const repeats: Trials["repeats"] =
    runs > 1
      ? { ran: true, runs, unsteady: named(unsteady), excused: named(excused) }
      : {
          ran: false,
          why:
            checked.length > 0
              ? "One run of its checks takes longer than the time allowance."
              : "There is no test to repeat.",
        };
  const found = { repeats, mutants, spoiled };
  const note = await goal.artifacts.put(describeTrials(found, unsteady));
  return { trials: found, summary: summaryOfTrials(found), note };
});
