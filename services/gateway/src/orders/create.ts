import { hash } from "node:crypto";
import type { GoalRequest } from "@floorforge/contracts";
import { newGoalId } from "@floorforge/store";
import { z } from "zod";
import type { Call } from "../api/route.ts";
import { Problem } from "../problems.ts";
import { orderOf } from "./index.ts";

export const IdempotencyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .optional()
    .describe("Repeating a request with the same key, within a day, gives the same goal."),
});

export const KEY_IS_TAKEN = "The Idempotency-Key was used for a different request; `goalId` names its goal.";

/** Starts the goal that `read` makes of the call's body, unless this call repeats an earlier one. Gives its id. */
export async function createGoal(
  call: Pick<Call, "runtime" | "door" | "caller" | "body" | "response"> & {
    headers: z.infer<typeof IdempotencyHeader>;
  },
  read: () => GoalRequest | Promise<GoalRequest>,
): Promise<string> {
  const { runtime, door, caller, headers, body, response } = call;
  const [owner, key] = [caller.name, headers["Idempotency-Key"]];
  await door.countGoal(owner);
  const idempotency = key ? { key: `${owner} ${key}`, fingerprint: hash("sha256", JSON.stringify(body)) } : undefined;
  const { store, queues } = runtime;
  const goal = store.goal(newGoalId());
  let created: Awaited<ReturnType<typeof store.goals.create>> | undefined;
  try {
    // A repeated request is not read again: its upload may have gone.
    created = idempotency && (await store.goals.createdWith(idempotency));
    created ??= await store.goals.create(
      goal.id,
      { ...(await orderOf(await read(), runtime, goal)), owner },
      idempotency,
    );
  } finally {
    // The artifacts of a refused or repeated request belong to no goal.
    if (created?.goalId !== goal.id) await store.goals.remove(goal.id);
  }
  if (idempotency && created.fingerprint !== idempotency.fingerprint) {
    const { goalId } = created;
    const detail = `This Idempotency-Key was used for a different request, which started the goal ${goalId}.`;
    throw Object.assign(new Problem(422, detail), { goalId });
  }
  await queues.wakePlanner(created.goalId);
  response.locals.goal = created.goalId;
  response.location(`/v1/goals/${created.goalId}`);
  return created.goalId;
}
