import type { ModelReply, ModelRequest, Usage } from "@floorforge/models";
import { Parked, Postponed } from "@floorforge/service";
import { LeaseLost, type Settlement } from "@floorforge/store";
import { agentOf } from "./model-choice.ts";
import type { Session } from "./session.ts";
import { countUsage } from "./usage-metrics.ts";

const CROWDED_WAIT_MS = 250;
// Providers add instructions of their own about tools.
const HIDDEN_INPUT_TOKENS = 1000;

export function maxTokensOf({ context, models, conversation }: Session): number {
  const { contextTokens, maxOutputTokens } = models.limits(conversation.pins.model);
  return Math.min(context.runtime.settings.maxTokens, maxOutputTokens, Math.floor(contextTokens / 4));
}

/** Calls the model, its worst case reserved first. The caller settles, in one step with journalling the reply. */
export async function paidCall(session: Session): Promise<{ reply: ModelReply; paid: Settlement }> {
  const { context, models, conversation } = session;
  const { goal, stage, lease, signal, runtime } = context;
  const { model } = conversation.pins;
  const request: ModelRequest = {
    ...conversation.pins,
    messages: conversation.messages,
    maxTokens: maxTokensOf(session),
    attribution: { goal: goal.id, task: stage.task, stage: stage.id, floor: stage.floor },
  };
  const reservationId = await reserve(session, request.maxTokens);
  const charge = (usage: Usage | undefined): Settlement => {
    const usd = usage ? models.costUsd(model, usage) : 0;
    countUsage(runtime, { agent: agentOf(session), model }, usage, usd);
    return { reservationId, usd };
  };
  let billed: Usage | undefined;
  const onUsage = (soFar: Usage) => {
    billed = soFar;
  };
  try {
    const reply = await runtime.breakers.guard(`model ${model}`, context.emit, () =>
      models.call(request, { signal, onUsage }),
    );
    return { reply, paid: charge(reply.usage) };
  } catch (error) {
    await goal.ledger.settle(lease, charge(billed));
    throw error;
  }
}

async function reserve(session: Session, maxTokens: number): Promise<string> {
  const { context, models, conversation } = session;
  const { goal, lease, stage, order } = context;
  const { model } = conversation.pins;
  // No token is shorter than a byte, and no input costs more than a cache write or a plain read.
  const mostInput = conversation.billedTokens + conversation.addedBytes + HIDDEN_INPUT_TOKENS;
  const costAs = (kind: "input" | "cacheWrite") =>
    models.costUsd(model, { input: 0, cacheRead: 0, cacheWrite: 0, output: maxTokens, [kind]: mostInput });
  const worstCaseUsd = Math.max(costAs("input"), costAs("cacheWrite"));
  const { answer, reservationId } = await goal.ledger.reserve(lease, worstCaseUsd, {
    agent: agentOf(session),
    model,
    floor: stage.floor,
    owner: order.owner,
  });
  switch (answer) {
    case "reserved":
      return reservationId;
    case "crowded":
      throw new Postponed(CROWDED_WAIT_MS);
    case "held":
      throw new Parked();
    case "lost":
      throw new LeaseLost();
    case "capped": {
      const reason = `The next call could cost $${worstCaseUsd.toFixed(2)}, which would pass the monthly cap of the token "${order.owner}". Resume next month, or once that cap is raised.`;
      throw new Parked({ for: "budget", reason, capped: true });
    }
    case "exhausted": {
      const { spentUsd } = await goal.ledger.spending();
      const reason = `$${spentUsd.toFixed(2)} is spent, and the next call could cost $${worstCaseUsd.toFixed(2)}, which would pass the budget.`;
      throw new Parked({ for: "budget", reason });
    }
  }
}
