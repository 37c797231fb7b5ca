import { join, resolve } from "node:path";
import type { SkillDetail } from "@floorforge/contracts";
import { FolderTaken, writeSkillFolder } from "@floorforge/skills";
import { destinationOf } from "../goals/destination.ts";
import { requireWritableFolder } from "../input/files.ts";
import { fetchSkill } from "../skills/library.ts";
import { failureLines, signatureBadge, testBadge, warningLines } from "../skills/lines.ts";
import { printableLine } from "../terminal/output.ts";
import { trustAdvice } from "../verify/gateway-keys.ts";
import type { Kind } from "./index.ts";

/** The folder must bear the skill's name, so a taken one is avoided a level higher. */
function writeBeneath(out: string, { id, name, files }: SkillDetail): string {
  for (let number = 0; ; number++) {
    const folder = join(out, number === 0 ? "" : `${id}-${number}`, name);
    try {
      writeSkillFolder(folder, files);
      return folder;
    } catch (error) {
      if (!(error instanceof FolderTaken)) throw error;
    }
  }
}

const skill: Kind = {
  checkOut(out) {
    requireWritableFolder(resolve(out));
    return resolve(out);
  },

  async deliver(connection, goal) {
    if (!goal.skillId) return [];
    const forged = await fetchSkill(connection.api, goal.skillId);
    const { id, test, signature, traces, warnings } = forged;
    const { out: wanted, workspaces = "workspaces" } = destinationOf(connection.settings.home, goal.id);
    // --out may be an agent's library, which an unsigned skill never enters.
    const out = wanted && signature.state === "valid" ? wanted : resolve(workspaces, id);
    return [
      "",
      `Skill: ${printableLine(id)}  ${testBadge(test)}  ${signatureBadge(signature)}`,
      ...failureLines(traces),
      ...warningLines(warnings),
      `Folder: ${writeBeneath(out, forged)}`,
      ...(await trustAdvice(connection, (key) => key === signature.signer)),
      ...(signature.state === "valid" ? [`To add it to your agent's library: floorforge skill promote ${id}`] : []),
    ];
  },
};

export default skill;
