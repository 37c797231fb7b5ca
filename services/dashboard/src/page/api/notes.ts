import type { Goal, NotedGoal } from "@floorforge/contracts";
import { setDraft, useDraft } from "../ui/drafts.ts";

const nameOf = (goalId: string) => `notes ${goalId}`;

/** What the gateway said of its work in the user's folder. The goal's page shows it until the next such request. */
export function keepNotes({ goal, notes }: NotedGoal): Goal {
  setDraft(nameOf(goal.id), { text: notes.join("\n") });
  return goal;
}

export const useNotes = (goalId: string): string | undefined => useDraft(nameOf(goalId)).text;
