import { Goal, GoalPage, GoalRequest, GoalStatus, hasEnded } from "@floorforge/contracts";
import { z } from "zod";
import { route } from "../api/route.ts";
import { searchGoals } from "../inspection/search.ts";
import { existing, findGoal } from "../lookup.ts";
import { createGoal, IdempotencyHeader, KEY_IS_TAKEN } from "../orders/create.ts";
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
    headers: IdempotencyHeader,
    body: GoalRequest,
    responses: { 202: Goal },
    problems: { 422: KEY_IS_TAKEN },
    handle: async (call) => findGoal(call.runtime, await createGoal(call, () => call.body)),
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
