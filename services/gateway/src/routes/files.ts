import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { FileList, FileText } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { z } from "zod";
import { route } from "../api/route.ts";
import { findGoal } from "../lookup.ts";
import { Problem } from "../problems.ts";

const MOST_TEXT_BYTES = 512 * 1024;

async function openTrunk(runtime: Runtime, goalId: string) {
  const { id, slug, trunk = EMPTY_COMMIT } = await findGoal(runtime, goalId);
  return { slug, trunk, repo: runtime.repository(runtime.store.goal(id)) };
}

/** The commit that a floor's latest check report is about, which need not have reached the trunk. */
async function lastAttempt(runtime: Runtime, goalId: string, floorId: string): Promise<string> {
  const { id, floors } = await findGoal(runtime, goalId);
  const floor = floors.find((candidate) => candidate.id === floorId);
  if (!floor) throw new Problem(404, `The goal has no floor "${floorId}".`);
  return floor.report ? (await runtime.store.goal(id).artifacts.report(floor.report)).commit : EMPTY_COMMIT;
}

export const fileRoutes = [
  route({
    method: "get",
    path: "/v1/goals/:id/files",
    name: "listFiles",
    summary: "The files on the goal's trunk",
    access: "read",
    responses: { 200: FileList },
    async handle({ runtime, params }): Promise<FileList> {
      const { trunk, repo } = await openTrunk(runtime, params.id);
      const files = (await repo.list(trunk)).map(({ path, bytes }) => ({ path, bytes }));
      return { commit: trunk === EMPTY_COMMIT ? null : trunk, files };
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/file",
    name: "getFile",
    summary: "The text of one file on the trunk, up to 512 KiB",
    access: "read",
    query: z.object({ path: z.string().min(1) }),
    responses: { 200: FileText },
    async handle({ runtime, params, query: { path } }): Promise<FileText> {
      const { trunk, repo } = await openTrunk(runtime, params.id);
      const content = await repo.read(trunk, path);
      if (!content) throw new Problem(404, `The goal has no file "${path}".`);
      const start = content.subarray(0, MOST_TEXT_BYTES);
      const text = start.includes(0) ? null : new TextDecoder().decode(start);
      return { path, bytes: content.length, text, clipped: text !== null && start.length < content.length };
    },
  }),
  route({
    method: "get",
    path: "/v1/goals/:id/archive",
    name: "getArchive",
    summary: "The files on the trunk, without their history",
    access: "read",
    query: z.object({
      floor: z.string().optional().describe("Gives this floor's last checked attempt instead, proven or not."),
    }),
    responses: {
      200: { type: "application/gzip", description: "A .tar.gz that holds one folder, named by the slug." },
    },
    problems: { 409: "The goal has no commit yet." },
    async handle({ runtime, params, query: { floor }, response }) {
      const { slug, trunk, repo } = await openTrunk(runtime, params.id);
      const commit = floor === undefined ? trunk : await lastAttempt(runtime, params.id, floor);
      if (commit === EMPTY_COMMIT) throw new Problem(409, "The goal has no commit yet.");
      const { tar } = await repo.archive(commit, slug);
      await pipeline(tar(), createGzip(), response.attachment(`${slug}.tar.gz`));
    },
  }),
];
