import { createHash } from "node:crypto";
import { Goal, GoalPage, GoalRequest, GoalStatus, hasEnded } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { type Idempotency, newGoalId } from "@floorforge/store";
import { z } from "zod";
import { route } from "../api/route.ts";
import { searchGoals } from "../inspection/search.ts";
import { existing, findGoal } from "../lookup.ts";
import { orderOf } from "../orders/index.ts";
import { Problem } from "../problems.ts";
import { noteShown } from "../rounds.ts";

const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  after: z.string().optional(),
  search: z.string().max(500).optional().describe("Words that must all be in a goal's text, id, slug or kind."),
  status: GoalStatus.optional(),
});

export const goalRoutes = [
  route({
    method: "post",
    path: "/v1/goals",
    name: "createGoal",
    summary: "Start a goal",
    access: "write",
    headers: z.object({
      "Idempotency-Key": z
        .string()
        .optional()
        .describe("Repeating a request with the same key, within a day, gives the same goal."),
    }),
    body: GoalRequest,
    responses: { 202: Goal },
    problems: { 422: "The Idempotency-Key was used for a different request; `goalId` names its goal." },
    async handle({ runtime, door, caller, headers, body, response }) {
      await door.countGoal(caller.name);
      const key = headers["Idempotency-Key"];
      const fingerprint = createHash("sha256").update(JSON.stringify(body)).digest("hex");
      const id = await createGoal(
        runtime,
        body,
        caller.name,
        key ? { key: `${caller.name} ${key}`, fingerprint } : undefined,
      );
      response.locals.goal = id;
      response.location(`/v1/goals/${id}`);
      return findGoal(runtime, id);
    },
  }),
  route({
    method: "get",
    path: "/v1/goals",
    name: "listGoals",
    summary: "A page of goals, newest first",
    access: "read",
    query: PageQuery,
    responses: { 200: GoalPage },
    problems: { 404: "`after` is no goal's id." },
    async handle(call) {
      const { runtime, query } = call;
      const page = await searchGoals(runtime.store, query);
      if (!page) throw new Problem(404, `after: there is no goal with the id "${query.after}".`);
      await noteShown(call, page.goals);
      return page;
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id",
    name: "getGoal",
    summary: "One goal",
    access: "read",
    responses: { 200: Goal },
    async handle(call) {
      const goal = await findGoal(call.runtime, call.params.id);
      await noteShown(call, [goal]);
      return goal;
    },
  }),
  route({
    method: "delete",
    path: "/v1/goals/:id",
    name: "deleteGoal",
    summary: "Remove a goal that has ended, and all that belongs to it",
    access: "owner",
    responses: { 204: null },
    problems: { 409: "The goal has not ended." },
    async handle({ runtime, params }) {
      const { status } = existing(await runtime.store.goals.removeIfEnded(params.id), params.id);
      if (!hasEnded(status)) throw new Problem(409, `The goal is ${status}; cancel it first.`);
    },
  }),
];

async function createGoal(
  runtime: Runtime,
  asked: GoalRequest,
  owner: string,
  idempotency: Idempotency | undefined,
): Promise<string> {
  const { store, queues } = runtime;
  const goal = store.goal(newGoalId());
  let created: Awaited<ReturnType<typeof store.goals.create>> | undefined;
  try {
    // A repeated request is not read again: its upload may have gone.
    created = idempotency && (await store.goals.createdWith(idempotency));
    created ??= await store.goals.create(goal.id, { ...(await orderOf(asked, runtime, goal)), owner }, idempotency);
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
  return created.goalId;
}
