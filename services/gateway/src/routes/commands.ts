import { Command, parseInput } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import { Router } from "express";
import { findGoal } from "../lookup.ts";
import { Problem } from "../problems.ts";

const PLANNER_PATIENCE_MS = 10_000;

/** A command is stored, and then the planner decides. If no planner answers in time it is still carried out later. */
export function commandRoutes(runtime: Runtime): Router {
  const router = Router();
  for (const name of Command.options.map(({ shape }) => shape.name.value)) {
    router.post(`/:id/${name}`, async (request, response) => {
      const { id, spentUsd } = await findGoal(runtime, request.params.id);
      const command = parseInput(Command, { ...request.body, name });
      if ("budgetUsd" in command && command.budgetUsd !== undefined && command.budgetUsd < spentUsd) {
        throw new Problem(409, `budgetUsd is the goal's whole budget, and $${spentUsd.toFixed(2)} is spent already.`);
      }
      const { planning } = runtime.store.goal(id);
      const commandId = await planning.post(command);
      await runtime.queues.wakePlanner(id);
      const reply = await planning.reply(commandId, AbortSignal.timeout(PLANNER_PATIENCE_MS));
      if (reply?.refusal) throw new Problem(409, reply.refusal);
      response.status(reply ? 200 : 202).json(await findGoal(runtime, id));
    });
  }
  return router;
}
