import { reserve } from "./reserving.ts";
import type { Session } from "./session.ts";

// Providers add instructions of their own about tools.
const HIDDEN_INPUT_TOKENS = 1000;
const LEAST_TOKENS = 4000;
export const BYTES_PER_TOKEN = 3;

export function maxTokensOf({ context, models, conversation }: Session): number {
  const { contextTokens, maxOutputTokens } = models.limits(conversation.pins.model);
  return Math.min(context.runtime.settings.maxTokens, maxOutputTokens, Math.floor(contextTokens / 4));
}

/** After a reply that was cut off, a limit as low would only pay for the same again. */
function leastTokensOf({ task, conversation }: Session): number {
  const last = conversation.entries.findLast((entry) => entry.type === "reply");
  return Math.max(task.leastTokens ?? LEAST_TOKENS, last?.stop === "cut" ? 2 * last.usage.output : 0);
}

export type Allowance = { reservationId: string; maxTokens: number; sentUsd: number };

/** Reserves the next call, with the highest output limit that the budget can carry. */
export async function allowanceFor(session: Session): Promise<Allowance> {
  const { context, models, conversation } = session;
  const { billedTokens, addedBytes, addedImages, pins } = conversation;
  const { model } = pins;
  // No token is shorter than a byte, and no input costs more than a cache write or a plain read.
  const mostInput = billedTokens + addedBytes + addedImages * models.imageTokens(model) + HIDDEN_INPUT_TOKENS;
  const costAs = (kind: "input" | "cacheWrite", input: number, output: number) =>
    models.costUsd(model, { input: 0, cacheRead: 0, cacheWrite: 0, output, [kind]: input });
  const dearest = (input: number, output: number) =>
    Math.max(costAs("input", input, output), costAs("cacheWrite", input, output));
  const worstCase = (output: number) =>
    dearest(mostInput, output) + (models.mayAskAgain(model) ? dearest(mostInput + output, output) : 0);

  const most = maxTokensOf(session);
  const least = Math.min(most, leastTokensOf(session));
  const fixed = models.fixedOutputTokens && Math.max(most, models.fixedOutputTokens);
  const [mostUsd, leastUsd] = [worstCase(fixed ?? most), worstCase(fixed ?? least)];
  const cacheWrite = Math.ceil(addedBytes / BYTES_PER_TOKEN);
  const sentUsd = models.costUsd(model, { input: 0, output: 0, cacheRead: billedTokens, cacheWrite });
  const { reservationId, usd } = await reserve(context, mostUsd, { model, leastUsd, sentUsd });
  const share = usd < mostUsd && leastUsd < mostUsd ? Math.max(0, usd - leastUsd) / (mostUsd - leastUsd) : 1;
  return { reservationId, sentUsd, maxTokens: least + Math.floor(share * (most - least)) };
}
