import { type AgentName, ownerOf } from "@floorforge/contracts";
import { Parked, Postponed, type StageContext } from "@floorforge/service";
import { LeaseLost, type Terms } from "@floorforge/store";

const CROWDED_WAIT_MS = 250;

const upToCents = (usd: number) => Math.ceil(usd * 100 + 1e-3) / 100;

/** Sets a call's worst case aside, or as much of it as the terms allow. Otherwise the stage, or the goal, waits. */
export async function reserve(
  { goal, lease, stage, order }: StageContext,
  worstCaseUsd: number,
  { model, ...terms }: Terms & { model?: string } = {},
): Promise<{ reservationId: string; usd: number }> {
  const { task, floor } = stage;
  const payer = { agent: ownerOf(task) as AgentName, task, model, floor, owner: order.owner };
  const { answer, ...reserved } = await goal.ledger.reserve(lease, worstCaseUsd, payer, terms);
  switch (answer) {
    case "reserved":
      return reserved;
    case "crowded":
      throw new Postponed(CROWDED_WAIT_MS);
    case "held":
      throw new Parked();
    case "lost":
      throw new LeaseLost();
    case "capped": {
      const reason = `The next call could cost $${upToCents(worstCaseUsd).toFixed(2)} in the worst case, which would pass the monthly cap of the token "${order.owner}". Calls that were cut short count there at their worst case. Resume next month, or once that cap is raised.`;
      throw new Parked({ for: "budget", reason, capped: true });
    }
    case "exhausted": {
      const { spentUsd, cost } = await goal.ledger.spending();
      const neededUsd = upToCents(spentUsd + cost.unconfirmedUsd + worstCaseUsd);
      const aside =
        cost.unconfirmedUsd > 0
          ? `, and $${cost.unconfirmedUsd.toFixed(2)} that calls which were cut short may have cost besides`
          : "";
      const leastUsd = upToCents(spentUsd + cost.unconfirmedUsd + (terms.leastUsd ?? worstCaseUsd));
      const less = leastUsd < neededUsd ? `, and one of $${leastUsd.toFixed(2)} for a shorter reply` : "";
      const reason = `Together with what is spent${aside}, the next call could cost $${neededUsd.toFixed(2)} in the worst case. A budget of that much is enough for it${less}.`;
      throw new Parked({ for: "budget", reason, neededUsd });
    }
  }
}
