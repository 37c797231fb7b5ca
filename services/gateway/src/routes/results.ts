import { pipeline } from "node:stream/promises";
import { type Goal, isLockFile, PlanFile, Recording } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { z } from "zod";
import { bytes, route } from "../api/route.ts";
import { findGoal } from "../lookup.ts";
import { Problem } from "../problems.ts";
import { recordingOf } from "../recording.ts";

async function open(runtime: Runtime, id: string) {
  const view = await findGoal(runtime, id);
  const goal = runtime.store.goal(id);
  return { view, goal, repo: runtime.repository(goal) };
}

function changesOf({ base, trunk }: Goal) {
  if (base && trunk && trunk !== base) return { base, trunk };
  throw new Problem(409, "The goal is no feature, or has changed nothing yet.");
}

export const resultRoutes = [
  route({
    method: "get",
    path: "/v1/goals/:id/bundle",
    name: "getBundle",
    summary: "The goal's trunk",
    access: "read",
    responses: { 200: bytes("A git bundle that `git clone` opens.") },
    problems: { 409: "The goal has no commit yet." },
    async handle({ runtime, params, response }) {
      const { view, repo } = await open(runtime, params.id);
      if (!view.trunk || view.trunk === EMPTY_COMMIT) throw new Problem(409, "The goal has no commit yet.");
      const bundle = await repo.bundle(view.trunk);
      await pipeline(bundle, response.attachment(`${view.id}.bundle`).type("application/octet-stream"));
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/changes",
    name: "getChanges",
    summary: "What a feature has added to the uploaded commit",
    access: "read",
    responses: { 200: bytes("A git bundle that needs the goal's `base` commit.") },
    problems: { 409: "The goal is no feature, or has changed nothing yet." },
    async handle({ runtime, params, response }) {
      const { view, repo } = await open(runtime, params.id);
      const { base, trunk } = changesOf(view);
      const bundle = await repo.bundle(trunk, base);
      await pipeline(bundle, response.attachment(`${view.id}.bundle`).type("application/octet-stream"));
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/patch",
    name: "getPatch",
    summary: "The same changes as one patch",
    access: "read",
    responses: { 200: bytes("A patch that `git apply` takes.") },
    problems: { 409: "The goal is no feature, or has changed nothing yet." },
    async handle({ runtime, params, response }) {
      const { view, repo } = await open(runtime, params.id);
      const { base, trunk } = changesOf(view);
      await pipeline(
        repo.patch(base, trunk),
        response.attachment(`${view.slug}.patch`).type("application/octet-stream"),
      );
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/document",
    name: "getDocument",
    summary: "A document, with its reviewers' verdict in the front matter",
    access: "read",
    query: z.object({ draft: z.string().optional().describe("A draft's artifact; by default the last reviewed one.") }),
    responses: { 200: { type: "text/markdown", description: "The file that the command line writes." } },
    problems: { 409: "The goal is no document, or has no such draft." },
    async handle({ runtime, params, query, response }) {
      const { view, goal } = await open(runtime, params.id);
      const wanted = query.draft ?? view.rounds?.at(-1)?.draft;
      const draft = view.kind === "doc" && wanted && (await goal.artifacts.find(wanted));
      if (!draft) throw new Problem(409, "The goal is no document, or has no such draft.");
      const original = view.original && (await goal.artifacts.find(view.original));
      const verdict = view.rounds?.findLast((round) => round.draft === wanted)?.verdict;
      // The YAML parser would slow the gateway's start.
      const { documentOf } = await import("@floorforge/delivery/front-matter");
      response.attachment(`${view.slug}.md`).send(documentOf(view, String(draft), String(original ?? ""), verdict));
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/plan",
    name: "getPlan",
    summary: "The goal's plan, in the form that a new goal accepts",
    access: "read",
    responses: { 200: PlanFile },
    problems: { 409: "The goal has no plan yet." },
    async handle({ runtime, params }): Promise<PlanFile> {
      const { view, goal, repo } = await open(runtime, params.id);
      if (!view.plan) throw new Problem(409, "The goal has no plan yet.");
      const commit = view.skeleton ?? EMPTY_COMMIT;
      // Setup writes the lock files again, and they would bury what the user wants to edit.
      const paths = (await repo.list(commit)).map(({ path }) => path).filter((path) => !isLockFile(path));
      const skeleton = Object.fromEntries(
        await Promise.all(paths.map(async (path) => [path, String(await repo.read(commit, path))])),
      );
      return { version: 1, goal: view.text, ...(await goal.artifacts.plan(view.plan)), skeleton };
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/recording",
    name: "getRecording",
    summary: "The models' replies so far, for a replay",
    access: "read",
    responses: { 200: Recording },
    async handle({ runtime, params }) {
      const { goal } = await open(runtime, params.id);
      const order = await runtime.store.goals.order(goal.id);
      if (!order) throw new Problem(404, `There is no goal "${goal.id}".`);
      return recordingOf(goal, order);
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/artifacts/:artifact",
    name: "getArtifact",
    summary: "One of the goal's artifacts",
    access: "read",
    responses: { 200: bytes("The artifact as it is stored.") },
    async handle({ runtime, params, response }) {
      const { goal } = await open(runtime, params.id);
      const content = await goal.artifacts.find(params.artifact);
      if (!content) throw new Problem(404, `The goal has no artifact "${params.artifact}".`);
      response.type("application/octet-stream").set("x-content-type-options", "nosniff").send(content);
    },
  }),
];
