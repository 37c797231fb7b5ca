import type { Goal, GoalPage, GoalStatus } from "@floorforge/contracts";
import type { Store } from "@floorforge/store";

const SCAN_PAGE = 200;

type Wanted = {
  limit: number;
  after?: string | undefined;
  search?: string | undefined;
  status?: GoalStatus | undefined;
};

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** A page of the goals that have the status and every word. Nothing when `after` is no goal's id. */
export async function searchGoals({ goals }: Store, wanted: Wanted): Promise<GoalPage | undefined> {
  const { limit, after, search = "", status } = wanted;
  const words = folded(search).match(/\S+/g) ?? [];
  if (words.length === 0 && !status) return goals.page(limit, after);
  const matches = (goal: Goal) => {
    if (status && goal.status !== status) return false;
    const text = folded(`${goal.id} ${goal.kind} ${goal.slug} ${goal.text}`);
    return words.every((word) => text.includes(word));
  };
  let page = await goals.page(SCAN_PAGE, after);
  if (!page) return undefined;
  const found: Goal[] = [];
  while (page) {
    found.push(...page.goals.filter(matches));
    page = page.next && found.length <= limit ? await goals.page(SCAN_PAGE, page.next) : undefined;
  }
  return { goals: found.slice(0, limit), next: found.length > limit ? (found[limit - 1]?.id ?? null) : null };
}
