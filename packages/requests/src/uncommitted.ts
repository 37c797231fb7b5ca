import { printableLine } from "@floorforge/delivery/printable";
import type { Asker } from "./asker.ts";

const NAMED_PATHS = 3;

export const noteUncommitted =
  (asker: Asker) =>
  (paths: string[]): void => {
    if (paths.length === 0) return;
    const more = paths.length > NAMED_PATHS ? ` and ${paths.length - NAMED_PATHS} more` : "";
    asker.note(`Uncommitted changes are left out: ${printableLine(paths.slice(0, NAMED_PATHS).join(", "))}${more}.`);
  };
