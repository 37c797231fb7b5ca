import { randomUUID } from "node:crypto";
import { LastingFault, messageOf, TransientFault } from "@floorforge/contracts";
import { type GatewayClient, GatewayClientRequestError } from "@openclaw/gateway-client";
import { z } from "zod";
import { ConnectionLost, isTooLong, quote } from "../faults.ts";
import type { Meter } from "../meter.ts";
import { type ModelName, modelName } from "../providers/catalog.ts";
import { type Answer, withoutReply } from "../providers/provider.ts";
import type { GatewaySettings } from "../settings.ts";
import type { ModelRequest } from "../types.ts";
import { answerIn, messageFor } from "./text-protocol.ts";

const TURN_SECONDS = 1800;
const NEEDS_A_PERSON = /unknown model|not allowed|no api key|authenticat|billing|scope|unknown agent/i;

const tokens = z.number().min(0).default(0);
const Outcome = z.object({
  status: z.string(),
  result: z.object({
    payloads: z.array(z.object({ text: z.string().nullish() })).default([]),
    meta: z.object({
      stopReason: z.string().optional(),
      finalAssistantRawText: z.string().optional(),
      agentMeta: z
        .object({
          usage: z.object({ input: tokens, output: tokens, cacheRead: tokens, cacheWrite: tokens }).optional(),
          assistantTurns: z.number().optional(),
          providerRefusal: z.unknown().optional(),
        })
        .optional(),
    }),
  }),
});

export const nameInOpenClaw = ({ provider, name }: ModelName) => ({
  provider: provider === "gemini" ? "google" : provider,
  model: name,
});

function answerOf(outcome: unknown, meter: Meter): Answer {
  const { data } = Outcome.safeParse(outcome);
  if (!data) throw new Error("its reply has an unknown form");
  const { payloads, meta } = data.result;
  // The payloads have been stripped of anything that looks like a tag.
  const said = meta.finalAssistantRawText ?? payloads.map(({ text }) => text).join("\n");
  if (meta.agentMeta?.usage) meter.report(meta.agentMeta.usage);
  else if (data.status === "ok") meter.streamed(said);

  if (meta.agentMeta?.providerRefusal) return withoutReply("refused", quote(said, undefined));
  if (meta.stopReason === "length") return withoutReply("cut", "length");
  if (data.status !== "ok") throw new Error(said || data.status);
  // After an empty reply the gateway asks again by itself, without the conversation.
  if ((meta.agentMeta?.assistantTurns ?? 1) > 1) return withoutReply("malformed", "the model's first reply was empty");
  return answerIn(said);
}

/** One bare model turn: no session history, none of OpenClaw's own prompt, and none of its host's tools. */
export async function runTurn(
  client: GatewayClient,
  { agentId, token }: GatewaySettings,
  { request, signal, meter }: { request: ModelRequest; signal: AbortSignal; meter: Meter },
): Promise<Answer> {
  const runId = randomUUID();
  // The gateway prunes sessions that are named like this.
  const sessionKey = `agent:${agentId}:explicit:model-run-${runId}`;
  const params = {
    ...{ agentId, sessionKey, idempotencyKey: runId, timeout: TURN_SECONDS, modelRun: true, promptMode: "none" },
    ...nameInOpenClaw(modelName(request.model)),
    message: messageFor(request),
  };
  let accepted = false;
  const onAccepted = () => {
    accepted = true;
  };
  try {
    const timeoutMs = (TURN_SECONDS + 30) * 1000;
    const outcome = await client.request("agent", params, { expectFinal: true, timeoutMs, signal, onAccepted });
    accepted = false;
    return answerOf(outcome, meter);
  } catch (error) {
    const refusal = error instanceof GatewayClientRequestError ? error : undefined;
    // A turn that was left running has at least read its input.
    if (accepted && !refusal) meter.streamed("");
    if (!refusal) client.request("chat.abort", { sessionKey, runId }).catch(() => {});
    signal.throwIfAborted();
    const said = quote(messageOf(error), token);
    if (isTooLong(error)) return withoutReply("window", said);
    if (refusal?.code === "INVALID_REQUEST" || NEEDS_A_PERSON.test(said)) {
      throw new LastingFault(
        `The OpenClaw gateway cannot run ${request.model}: set that model and its key up there, or set FORGE_MODEL (${said})`,
      );
    }
    const Fault = accepted && !refusal ? ConnectionLost : TransientFault;
    throw new Fault(`The OpenClaw gateway did not finish the turn (${said})`, {
      retryAfterMs: refusal?.retryAfterMs,
    });
  }
}
