import { fixTargets } from "@floorforge/client";
import type { Goal, PlanFile, SkillDetail } from "@floorforge/contracts";
import type { Connection } from "@floorforge/local-server";
import type { Delivery } from "./project/bundle.ts";

/** One thing that a delivery did, or that the user must know of. A face words these, and knows no kind of goal. */
export type Delivered =
  | { what: "recording"; file: string }
  | { what: "plan"; plan: PlanFile; file: string | undefined }
  /** `taken` is the wanted place, when the result had to go beside it. */
  | { what: "project"; folder: string; taken: string | undefined; delivery: Delivery }
  | { what: "unchecked-work"; folder: string }
  | { what: "branch"; folder: string; branch: string; head: string; hasReport: boolean }
  | { what: "no-repository" }
  | { what: "pull-request"; url: string; commit: string }
  /** `problem` says why a pull request that was wanted is not open. */
  | { what: "pull-request-text"; file: string; problem?: string | undefined; unmet?: boolean }
  | { what: "document"; file: string; review: string; taken: string | undefined; backup: string | undefined }
  | { what: "document-kept" }
  | { what: "skill"; skill: SkillDetail; folder: string }
  /** The plan names the keys that the user must supply. */
  | { what: "keys"; plan: PlanFile }
  | { what: "receipt" }
  | { what: "blocked-floor"; floor: string };

/** One way to hand a result over. */
export type Courier = {
  /** Checks a place that the user names for the result, and gives its full path. */
  checkOut(out: string, goal: Goal): string;
  /** Puts an ended goal's result at its destination. It may be called again. */
  deliver(connection: Connection, goal: Goal): Promise<Delivered[]>;
};

export function blockedFloor(goal: Goal): Delivered[] {
  const blocked = fixTargets(goal).find(({ status }) => status === "blocked");
  return blocked ? [{ what: "blocked-floor", floor: blocked.id }] : [];
}

/** Where a part has gone, for a face without a terminal. */
export function placesOf(part: Delivered): string[] {
  if (part.what === "branch") return [`Branch: ${part.branch}, in ${part.folder}`];
  if (part.what === "project" && part.delivery.outcome === "branched")
    return [`The result conflicts with the work in ${part.folder}. It is on the branch ${part.delivery.branch}.`];
  if (part.what === "no-repository") return ["To put the result on a branch, give the repository as `out`."];
  if (part.what === "pull-request-text" && part.problem) return [`Nothing has reached GitHub: ${part.problem}`];
  if ("url" in part) return [`Pull request: ${part.url}`];
  if ("folder" in part) return [`Folder: ${part.folder}`];
  return "file" in part && part.file ? [`File (${part.what}): ${part.file}`] : [];
}
