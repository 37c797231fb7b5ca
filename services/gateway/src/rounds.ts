import type { Goal } from "@floorforge/contracts";
import type { Call } from "./api/route.ts";

type Reading = Pick<Call, "runtime" | "caller" | "request">;

/** One token serves several programs, and what a browser has seen a script has not. */
const readerOf = ({ caller, request }: Reading) => `${caller.name} ${request.get("user-agent") ?? ""}`;

/** A command's reply does not count as showing: one who missed it may send the same answer again. */
export async function noteShown(call: Reading, goals: Goal[]): Promise<void> {
  const { shownRounds } = call.runtime.store;
  await Promise.all(goals.map(({ id, round = 1 }) => round > 1 && shownRounds.note(id, readerOf(call), round)));
}

/** The round that an answer is for when it names none. */
export const roundShown = async (call: Reading, goalId: string): Promise<number> =>
  (await call.runtime.store.shownRounds.last(goalId, readerOf(call))) ?? 1;
