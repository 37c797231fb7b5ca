import { resolve } from "node:path";
import { type ModelChoice, modelOf, type Recording, type SkillTask } from "@floorforge/contracts";
import { newFile, requireWritableFolder } from "@floorforge/delivery";
import type { Asker } from "./asker.ts";
import type { Prepared } from "./submit.ts";

type SkillWish = {
  task: SkillTask;
  choice?: ModelChoice;
  out?: string | undefined;
  budget?: number | undefined;
  record?: string | undefined;
  replay?: Recording | undefined;
};

export async function prepareSkill(asker: Asker, wish: SkillWish): Promise<Prepared> {
  const { task, choice = {}, budget: budgetUsd, replay } = wish;
  const record = wish.record === undefined ? undefined : newFile(wish.record);
  const out = wish.out === undefined ? undefined : resolve(wish.out);
  const workspaces = resolve(asker.directory, "workspaces");
  requireWritableFolder(out ?? workspaces);

  // A chosen model needs its own key and no other; if that is missing, the goal waits and names it.
  const connection = await asker.connect({ needsModels: !replay && !modelOf(choice) });
  const claudeCodeVersion = connection.env.CLAUDE_CODE_VERSION;
  const origin = { harness: claudeCodeVersion ? "claude-code" : "cli", claudeCodeVersion };
  return {
    connection,
    request: { kind: "skill", task, origin, ...choice, budgetUsd, replay },
    destination: { out, workspaces, record },
  };
}
