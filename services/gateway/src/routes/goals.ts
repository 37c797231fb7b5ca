import { createHash } from "node:crypto";
import { GoalRequest, hasEnded, parseInput } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { type Idempotency, newGoalId } from "@floorforge/store";
import { Router } from "express";
import { z } from "zod";
import { findGoal } from "../lookup.ts";
import { orderOf } from "../orders/index.ts";
import { Problem } from "../problems.ts";

const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  after: z.string().optional(),
});

export function goalRoutes(runtime: Runtime): Router {
  const { goals } = runtime.store;
  return Router()
    .post("/", async (request, response) => {
      const asked = parseInput(GoalRequest, request.body ?? {});
      const key = request.get("idempotency-key");
      const fingerprint = createHash("sha256").update(JSON.stringify(asked)).digest("hex");
      const id = await createGoal(runtime, asked, key ? { key, fingerprint } : undefined);
      response
        .status(202)
        .location(`/v1/goals/${id}`)
        .json(await findGoal(runtime, id));
    })
    .get("/", async (request, response) => {
      const { limit, after } = parseInput(PageQuery, request.query);
      const page = await goals.page(limit, after);
      if (!page) throw new Problem(404, `after: there is no goal with the id "${after}".`);
      response.json(page);
    })
    .get("/:id", async (request, response) => {
      response.json(await findGoal(runtime, request.params.id));
    })
    .delete("/:id", async (request, response) => {
      const { id, status } = await findGoal(runtime, request.params.id);
      if (!hasEnded(status)) throw new Problem(409, `The goal is ${status}; cancel it first.`);
      await goals.remove(id);
      response.status(204).end();
    });
}

async function createGoal(runtime: Runtime, asked: GoalRequest, idempotency: Idempotency | undefined): Promise<string> {
  const { store, queues } = runtime;
  const goal = store.goal(newGoalId());
  let created: Awaited<ReturnType<typeof store.goals.create>> | undefined;
  try {
    // A repeated request is not read again: its upload may have gone.
    created = idempotency && (await store.goals.createdWith(idempotency));
    created ??= await store.goals.create(goal.id, await orderOf(asked, runtime, goal), idempotency);
  } finally {
    // The artifacts of a refused or repeated request belong to no goal.
    if (created?.goalId !== goal.id) await store.goals.remove(goal.id);
  }
  if (idempotency && created.fingerprint !== idempotency.fingerprint) {
    throw new Problem(422, "This Idempotency-Key was used for a different request.");
  }
  await queues.wakePlanner(created.goalId);
  return created.goalId;
}
