import { messageOf, type Notice, TransientFault } from "@floorforge/contracts";

export const SEND_TIMEOUT_MS = 10_000;

/** `send` throws Refused to give a notice up. After any other error it is tried again. */
export type Channel = { name: string; send(notice: Notice): Promise<void> };

/** The receiver will never take this notice, though it may take the next. */
export class Refused extends Error {}

/** Its errors never hold the address, which may be a secret. */
export async function postJson(url: string, body: string, headers: Record<string, string> = {}): Promise<Response> {
  try {
    return await fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
      redirect: "manual",
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
  } catch (error) {
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    throw new TransientFault(`no answer (${cause?.code ?? messageOf(error)})`);
  }
}
