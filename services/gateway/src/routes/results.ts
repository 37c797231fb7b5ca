import { pipeline } from "node:stream/promises";
import { isLockFile, type Plan, type PlanFile } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { Router } from "express";
import { findGoal } from "../lookup.ts";
import { Problem } from "../problems.ts";
import { recordingOf } from "../recording.ts";

export function resultRoutes(runtime: Runtime): Router {
  const open = async (id: string) => {
    const view = await findGoal(runtime, id);
    const goal = runtime.store.goal(id);
    return { view, goal, repo: runtime.repository(goal) };
  };
  return Router()
    .get("/:id/bundle", async (request, response) => {
      const { view, repo } = await open(request.params.id);
      if (!view.trunk || view.trunk === EMPTY_COMMIT) throw new Problem(409, "The goal has no commit yet.");
      const bundle = await repo.bundle(view.trunk);
      await pipeline(bundle, response.attachment(`${view.id}.bundle`).type("application/octet-stream"));
    })
    .get("/:id/plan", async (request, response) => {
      const { view, goal, repo } = await open(request.params.id);
      if (!view.plan) throw new Problem(409, "The goal has no plan yet.");
      const commit = view.skeleton ?? EMPTY_COMMIT;
      // Setup writes the lock files again, and they would bury what the user wants to edit.
      const paths = (await repo.list(commit)).map(({ path }) => path).filter((path) => !isLockFile(path));
      const skeleton = Object.fromEntries(
        await Promise.all(paths.map(async (path) => [path, String(await repo.read(commit, path))])),
      );
      response.json({
        version: 1,
        goal: view.text,
        ...(await goal.artifacts.json<Plan>(view.plan)),
        skeleton,
      } satisfies PlanFile);
    })
    .get("/:id/recording", async (request, response) => {
      const { view, goal } = await open(request.params.id);
      response.json(await recordingOf(goal, view.text));
    })
    .get("/:id/artifacts/:artifact", async (request, response) => {
      const { goal } = await open(request.params.id);
      const content = await goal.artifacts.find(request.params.artifact);
      if (!content) throw new Problem(404, `The goal has no artifact "${request.params.artifact}".`);
      response.type("application/octet-stream").set("x-content-type-options", "nosniff").send(content);
    });
}
