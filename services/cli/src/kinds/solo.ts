import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultFolder, outFolder, usableFolder } from "../delivery/folder.ts";
import { deliverBundle } from "../delivery/repository.ts";
import { destinationOf, rememberDestination } from "../goals/destination.ts";
import type { Kind } from "./index.ts";

export default {
  checkOut: (out, goal) => outFolder(out, goal.id),

  async deliver({ api, settings }, goal) {
    const { files } = await api.json<{ files: unknown[] }>({ path: `/v1/goals/${goal.id}/files` });
    if (files.length === 0) return [];
    const folder = usableFolder(destinationOf(settings.home, goal.id).out ?? defaultFolder(goal.slug), goal.id);
    rememberDestination(settings.home, goal.id, { out: folder });
    const scratch = mkdtempSync(join(tmpdir(), "floorforge-"));
    try {
      await api.saveBundle(goal.id, join(scratch, "bundle"));
      await deliverBundle(join(scratch, "bundle"), folder, goal.id);
      return ["", `Folder: ${folder} (David's work, unchecked)`];
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  },
} satisfies Kind;
