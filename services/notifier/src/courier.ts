import { messageOf, type Notice, TransientFault } from "@floorforge/contracts";
import { every, type Running, type Runtime } from "@floorforge/service";
import { type Channel, Refused, SEND_TIMEOUT_MS } from "./channel.ts";

const LOOK_MS = 250;
const TURN_MS = SEND_TIMEOUT_MS + 2000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
const STALE_AFTER_MS = 3 * 24 * 3600_000;

/** Sends one channel's notices in order. Each goes at least once: twice only if its answer was lost. */
export async function startCourier(
  { store, log }: Pick<Runtime, "store" | "log">,
  channel: Channel,
  wants: (type: string) => boolean,
): Promise<Running> {
  const outbox = store.outbox(channel.name);
  await outbox.open();
  let failures = 0;
  let stopping = false;

  async function deliver(notice: Notice): Promise<void> {
    const about = { channel: channel.name, goal: notice.goal.id, event: notice.event.type };
    const isStale = Date.now() - Date.parse(notice.event.at) > STALE_AFTER_MS;
    try {
      if (wants(notice.event.type) && !isStale) await channel.send(notice);
    } catch (error) {
      if (!(error instanceof Refused)) {
        const askedMs = (error instanceof TransientFault && error.retryAfterMs) || 0;
        const backOffMs = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS);
        const waitMs = Math.min(Math.max(askedMs, backOffMs), STALE_AFTER_MS);
        log.warn(about, `A notification is tried again in ${Math.ceil(waitMs / 1000)} s: ${messageOf(error)}`);
        return outbox.pause(waitMs);
      }
      log.error(about, `A notification was dropped: ${error.message}`);
    }
    failures = 0;
    await outbox.done(notice);
  }

  async function drain(): Promise<void> {
    while (!stopping) {
      const notice = await outbox.take(TURN_MS);
      if (!notice) return;
      await deliver(notice);
    }
  }

  let draining: Promise<unknown> | undefined;
  const looking = every(LOOK_MS, () => (draining = drain()), log);
  return {
    async stop() {
      stopping = true;
      await looking.stop();
      // A message under way would otherwise be sent again.
      await Promise.allSettled([draining]);
    },
  };
}
