import type { Goal } from "@floorforge/contracts";
import type { Cluster } from "../cluster.ts";
import type { ModelCall, Script } from "../model.ts";
import { billOf } from "./bill.ts";

type Transcript = { entries: { type: string; message?: { text: string } }[] };

const markOf = ({ stage, nth }: ModelCall) => `Reply ${nth} of ${stage}.`;

/** Makes every reply unique, so that a transcript shows which of a turn's requests was journalled. */
export const marked =
  (script: Script): Script =>
  async (call) => ({ ...(await script(call)), text: markOf(call) });

/** Judges a goal from outside: by its events, its git history, and the requests that reached the model. */
export async function audit(cluster: Cluster, goal: Goal) {
  const events = await cluster.events(goal);
  const { git } = await cluster.clone(goal);
  const landings = (await git("log", "--format=%(trailers:key=Floor,valueonly)")).split("\n");
  const countOf = (wanted: string, id: string) =>
    events.filter(({ type, floor }) => type === wanted && floor === id).length;
  const landedTwice = goal.floors.filter(
    ({ id }) =>
      landings.filter((floor) => floor === id).length > 1 || countOf("floor.live", id) > countOf("floor.started", id),
  );

  const journalled = new Set<string | undefined>();
  for (const { type, data } of events) {
    if (type !== "stage.finished" || !data?.transcript) continue;
    const { entries } = await cluster.json<Transcript>(`/v1/goals/${goal.id}/artifacts/${data.transcript}`);
    for (const { message } of entries) journalled.add(message?.text);
  }
  const calls = cluster.model.calls.filter((call) => call.goal === goal.id);
  const kept = calls.filter((call) => journalled.has(markOf(call)));
  const repeated = calls.filter((call) =>
    kept.some(({ stage, turn, nth }) => stage === call.stage && turn === call.turn && nth < call.nth),
  );
  const billedUsd = billOf(cluster, goal.id);
  return {
    met: Number(goal.status === "met" && goal.floors.every(({ id }) => landings.includes(id))),
    landedTwice: landedTwice.length,
    iterationsLost: goal.floors.reduce((sum, { iterations }) => sum + iterations - 1, 0),
    billsAboveTheLedger: Number(billedUsd > goal.spentUsd + goal.cost.unconfirmedUsd + 1e-6),
    ...{ billedUsd, spentUsd: goal.spentUsd, unconfirmedUsd: goal.cost.unconfirmedUsd },
    calls: calls.length,
    callsJournalled: kept.length,
    callsRepeatedAfterJournalling: repeated.length,
  };
}
