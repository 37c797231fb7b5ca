import { messageOf, oneLine, TransientFault } from "@floorforge/contracts";
import { ConnectionLost, type ModelReply, type ModelRequest, type Usage } from "@floorforge/models";
import type { Settlement } from "@floorforge/store";
import { allowanceFor } from "./allowance.ts";
import { illustratedHistory } from "./attachments.ts";
import { agentOf, refuseOthersLogin } from "./model-choice.ts";
import { dependencyOf, PROBE, restFor } from "./outage.ts";
import type { Session } from "./session.ts";
import { countUsage } from "./usage-metrics.ts";

const NOTE_EVERY_MS = 500;

/** Calls the model, its worst case reserved first. The caller settles, in one step with journalling the reply. */
export async function paidCall(session: Session): Promise<{ reply: ModelReply; paid: Settlement }> {
  const { context, models, conversation } = session;
  const { goal, stage, lease, signal, runtime } = context;
  const { model } = conversation.pins;
  refuseOthersLogin(session);
  const history = await illustratedHistory(session);
  const probing = (await restFor(session)) !== undefined;
  const { reservationId, maxTokens, sentUsd } = await allowanceFor(session);
  const request: ModelRequest = {
    ...conversation.pins,
    ...history,
    maxTokens: maxTokens - (probing ? PROBE.maxTokens : 0),
    attribution: { goal: goal.id, task: stage.task, stage: stage.id, floor: stage.floor },
  };

  let heard: Usage | undefined;
  let probeUsd = 0;
  const usdOf = (usage: Usage | undefined) => probeUsd + (usage ? models.costUsd(model, usage) : 0);
  const charge = (usage: Usage | undefined, usd = usdOf(usage)): Settlement => {
    countUsage(runtime, { agent: agentOf(session), model }, usage, usd);
    return { reservationId, usd };
  };
  let notedAt = 0;
  const onUsage = (usage: Usage, whole: boolean) => {
    heard = usage;
    if (whole || Date.now() - notedAt < NOTE_EVERY_MS) return;
    notedAt = Date.now();
    goal.ledger.note(lease, reservationId, usdOf(usage)).catch((err: unknown) => context.log.debug({ err }));
  };
  async function call(): Promise<ModelReply> {
    if (probing) {
      probeUsd = usdOf((await models.call({ ...request, ...PROBE }, { signal, onUsage })).usage);
      heard = undefined;
    }
    return models.call(request, { signal, onUsage });
  }

  try {
    const reply = await runtime.breakers.guard(dependencyOf(session), context.emit, call, { atOnce: probing });
    return { reply, paid: { ...charge(reply.usage), unconfirmed: reply.askedAgain } };
  } catch (error) {
    // The breaker wraps the fault.
    const lost = error instanceof TransientFault && error.cause instanceof ConnectionLost;
    // The provider has read such a request, though nothing came back, and may bill output that we never saw.
    const unconfirmed = signal.aborted || lost;
    const paid = !heard && unconfirmed ? charge(undefined, sentUsd) : charge(heard);
    const message = `A call to ${model} was cut short, and is charged an estimated $${paid.usd.toFixed(4)}: ${messageOf(error)}`;
    const event = { type: "cost.estimated", message: oneLine(message.toWellFormed(), 400) } as const;
    await goal.ledger.settle(lease, paid.usd > 0 ? { ...paid, estimated: true, unconfirmed, event } : paid);
    if ((heard || lost) && error instanceof TransientFault)
      await runtime.breakers.countPaidFailure(dependencyOf(session));
    throw error;
  }
}
