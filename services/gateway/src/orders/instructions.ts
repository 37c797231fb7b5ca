import { InstructionFile, type Instructions, type StoredInstructions } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { readInstructions } from "@floorforge/service/instructions";
import type { GoalStore } from "@floorforge/store";

/** The request's files, over those in the gateway's own home. Later edits do not change a goal that has been made. */
export async function attachInstructions(
  given: Instructions | undefined,
  { settings }: Runtime,
  { artifacts }: GoalStore,
): Promise<StoredInstructions> {
  const texts = { ...(await readInstructions(settings.home)), ...given };
  const stored: StoredInstructions = {};
  for (const file of InstructionFile.options) {
    const text = texts[file]?.trim();
    if (text) stored[file] = await artifacts.put(text);
  }
  return stored;
}
