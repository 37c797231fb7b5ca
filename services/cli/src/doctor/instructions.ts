import { InputError } from "@floorforge/contracts";
import { readInstructions } from "@floorforge/service/instructions";
import type { Examination } from "./examinations.ts";

export const examineInstructions: Examination = async ({ settings }) => {
  const name = "instructions";
  try {
    const files = Object.keys(await readInstructions(settings.home));
    return [{ name, ok: true, detail: files.length > 0 ? `${files.join(", ")} go with each goal` : "none written" }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ name, ok: false, detail: error.message, fix: "Correct or remove that file; no goal starts until then" }];
  }
};
