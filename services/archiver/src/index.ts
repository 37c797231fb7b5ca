import type { Archive } from "@floorforge/archive";
import { messageOf, readSettings } from "@floorforge/contracts";
import { every, type Runtime, type Service } from "@floorforge/service";
import { z } from "zod";
import { moveGoal } from "./move.ts";

const PAUSE_MS = 1000;
const COMPLAIN_EVERY_MS = 60_000;

const error = "must be a number of seconds";
// The default lets a cancelled goal's last calls settle first.
const Variables = z.object({ FORGE_ARCHIVE_AFTER_SECONDS: z.coerce.number({ error }).min(0, { error }).default(10) });

async function prepare({ store }: Runtime, archive: Archive): Promise<void> {
  await archive.migrate();
  await store.archiving.begin();
  for (const goal of await archive.list()) await store.archiving.adopt(goal);
}

export const service: Service = {
  name: "archiver",
  async start(runtime) {
    const { archive, store, log } = runtime;
    if (!archive) return { async stop() {} };
    const afterMs = readSettings(Variables, runtime.env).FORGE_ARCHIVE_AFTER_SECONDS * 1000;

    let complainedAt = 0;
    const complain = (error: unknown, goal?: string) => {
      if (Date.now() - complainedAt < COMPLAIN_EVERY_MS) return;
      complainedAt = Date.now();
      log.error({ goal }, `Finished goals stay in Redis for now. ${messageOf(error)}`);
    };

    let prepared = false;
    let stopped = false;
    const sweep = async () => {
      if (!prepared) await prepare(runtime, archive);
      prepared = true;
      for (const goal of await store.archiving.removals()) {
        await archive.remove(goal);
        await store.archiving.removed(goal);
      }
      for (const goal of await store.archiving.idle()) {
        if (stopped) return;
        // One goal that cannot be moved must not hold up the others.
        const moved = await moveGoal(store, archive, goal, Date.now() - afterMs).catch((cause) =>
          complain(cause, goal),
        );
        if (moved) log.info({ goal }, "archived");
      }
    };
    const sweeping = every(PAUSE_MS, () => sweep().catch(complain), log);
    return {
      stop() {
        stopped = true;
        return sweeping.stop();
      },
    };
  },
};
