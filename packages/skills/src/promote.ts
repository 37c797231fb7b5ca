import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment, SkillFile, SkillPromoteRequest, SkillPromotion, SkillTarget } from "@floorforge/contracts";
import type { PublicKey } from "@floorforge/receipts";
import { sourcesOf } from "./files.ts";
import { writeSkillFolder } from "./folder.ts";
import { verifySkill } from "./verify.ts";

export class NotPromotable extends Error {}

/** Where an agent looks for its user's skills. */
function libraryOf(target: SkillTarget, env: Environment): string {
  const home = env.HOME || homedir();
  const folder = {
    claude: env.CLAUDE_SKILLS_DIR || "~/.claude/skills",
    codex: "~/.agents/skills",
    cursor: "~/.cursor/skills",
    opencode: join(env.XDG_CONFIG_HOME || "~/.config", "opencode/skills"),
  }[target];
  // No shell has expanded a value from a settings file.
  return resolve(folder.replace(/^~(?=\/|$)/, () => home));
}

/** Verifies these very files, and then copies them to an agent's library. */
export function promoteSkill(
  { id, files }: { id: string; files: SkillFile[] },
  { to, force, trusted, env }: SkillPromoteRequest & { trusted: PublicKey[]; env: Environment },
): SkillPromotion {
  const { valid, name, test, signature } = verifySkill(sourcesOf(files), trusted);
  if (!valid || !name) {
    const why = test?.passed === false ? "It failed its test, so it was never signed." : signature.problems.join(" ");
    throw new NotPromotable(`${id} cannot be promoted. ${why}`);
  }
  const folder = join(libraryOf(to, env), name);
  return { id, folder, outcome: writeSkillFolder(folder, files, force) };
}
