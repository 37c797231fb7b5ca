import { FloorProof, StageDiff, StageTranscript } from "@floorforge/contracts";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { z } from "zod";
import { route } from "../api/route.ts";
import { proofOf } from "../inspection/proof.ts";
import { diffBetween, diffOf, transcriptOf, workOf } from "../inspection/stage.ts";
import { findGoal } from "../lookup.ts";
import { Problem } from "../problems.ts";

export const inspectionRoutes = [
  route({
    method: "get",
    path: "/v1/goals/:id/diff",
    name: "getDiff",
    summary: "What has landed so far",
    access: "read",
    query: z.object({
      floor: z.string().optional().describe("Gives this floor's latest work instead, landed or not."),
    }),
    responses: { 200: StageDiff },
    async handle({ runtime, params, query }): Promise<StageDiff> {
      const { id, floors, base = EMPTY_COMMIT, trunk } = await findGoal(runtime, params.id);
      const repo = runtime.repository(runtime.store.goal(id));
      if (query.floor === undefined) return diffBetween(repo, base, trunk);
      const floor = floors.find((other) => other.id === query.floor);
      if (!floor) throw new Problem(404, `The goal has no floor "${query.floor}".`);
      return diffBetween(repo, floor.work?.from, floor.work?.to);
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/floors/:floor/proof",
    name: "getFloorProof",
    summary: "A floor's criteria, with their checks and output",
    access: "read",
    responses: { 200: FloorProof },
    async handle({ runtime, params }): Promise<FloorProof> {
      const goal = await findGoal(runtime, params.id);
      const floor = goal.floors.find(({ id }) => id === params.floor);
      if (!floor) throw new Problem(404, `The goal has no floor "${params.floor}".`);
      const { artifacts } = runtime.store.goal(goal.id);
      const plan = goal.plan ? await artifacts.plan(goal.plan) : undefined;
      const planned = plan?.floors.find(({ id }) => id === floor.id);
      return proofOf(floor.id, planned, floor.report ? await artifacts.report(floor.report) : undefined);
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/stages/:stage/transcript",
    name: "getStageTranscript",
    summary: "What an agent was told, said and did in one stage, so far",
    access: "read",
    responses: { 200: StageTranscript },
    async handle({ runtime, params }): Promise<StageTranscript> {
      const { id } = await findGoal(runtime, params.id);
      return { items: transcriptOf(await workOf(runtime.store.goal(id), params.stage)) };
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/stages/:stage/diff",
    name: "getStageDiff",
    summary: "What an agent changed in one stage, so far",
    access: "read",
    responses: { 200: StageDiff },
    async handle({ runtime, params }): Promise<StageDiff> {
      const goal = runtime.store.goal((await findGoal(runtime, params.id)).id);
      return diffOf(await workOf(goal, params.stage), runtime.repository(goal));
    },
  }),
];
