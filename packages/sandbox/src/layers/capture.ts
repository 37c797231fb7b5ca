import { open } from "node:fs/promises";
import { type Box, TooLarge } from "../box/box.ts";
import { ROOT } from "../box/supervisor.ts";
import { MB } from "../limits.ts";
import type { Limits } from "../settings.ts";
import { SecretMask } from "./secrets.ts";

/** Saves the project and HOME as an archive. The host stores these bytes and never interprets them. */
export async function captureLayer(box: Box, archive: string, limits: Limits, mask = new SecretMask()) {
  await using file = await open(archive, "w", 0o600);
  let bytes = 0;
  // Go makes its module cache read-only, which would keep the host from removing the layer.
  await box.request(
    `chmod -R u+rwX,ug-s ${ROOT} 2>/dev/null; tar -c -C ${ROOT} project home 2>/dev/null`,
    async (chunk) => {
      // Sparse files take no room in the sandbox, but do here.
      bytes += chunk.length;
      if (bytes > 2 * limits.diskMb * MB) throw new TooLarge();
      await file.appendFile(mask.next(chunk));
    },
  );
  await file.appendFile(mask.next(null));
  await file.sync();
}
