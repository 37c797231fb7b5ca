import { createHmac } from "node:crypto";
import { TransientFault } from "@floorforge/contracts";
import { type Channel, postJson, Refused } from "./channel.ts";

export type WebhookSettings = { url: string; key: Buffer };

const ABOUT_THE_BODY = [400, 413, 422];

function askedWaitMs(retryAfter: string | null): number | undefined {
  if (!retryAfter) return undefined;
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || undefined;
}

/** Signed as Standard Webhooks says, so that its libraries can verify them. */
export const webhook = ({ url, key }: WebhookSettings): Channel => ({
  name: "webhook",
  async send({ id: place, event: { type, at, message, floor, data }, goal }) {
    const body = JSON.stringify({ type, timestamp: at, data: { goal, floor, message, waitingFor: data?.waitingFor } });
    const id = `${goal.id}-${place}`;
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
    const response = await postJson(url, body, {
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    });
    await response.body?.cancel();
    if (response.ok) return;
    const answer = `FORGE_WEBHOOK_URL answered ${response.status}`;
    if (ABOUT_THE_BODY.includes(response.status)) throw new Refused(answer);
    throw new TransientFault(answer, { retryAfterMs: askedWaitMs(response.headers.get("retry-after")) });
  },
});
