import type { GoalRequest, Order } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore } from "@floorforge/store";
import { buildOrder } from "./build.ts";
import { docOrder } from "./doc.ts";
import { featureOrder } from "./feature.ts";
import { attachInstructions } from "./instructions.ts";
import { takeRepository } from "./repository.ts";
import { skillOrder } from "./skill.ts";

/** Turns a request into what is stored with its goal. Throws InputError for one that could never succeed. */
export async function orderOf(request: GoalRequest, runtime: Runtime, goal: GoalStore): Promise<Order> {
  // Only a skill may come without a text; its task has one.
  const { text = "", budgetUsd, replay } = request;
  const instructions = await attachInstructions(request.instructions, runtime, goal);
  const common = { text, budgetUsd, instructions, replay: replay && (await goal.artifacts.putJson(replay)) };
  switch (request.kind) {
    case "feature":
      return { ...common, ...(await featureOrder(request, runtime, goal)) };
    case "ask":
      return { ...common, kind: request.kind, agent: request.agent };
    case "solo": {
      const repository = request.repository && (await takeRepository(request.repository, runtime, goal));
      return { ...common, kind: request.kind, repository };
    }
    case "doc":
      return { ...common, ...(await docOrder(request, runtime, goal)) };
    case "build":
      return { ...common, ...(await buildOrder(request, runtime, goal)) };
    case "skill":
      return { ...common, ...(await skillOrder(request, goal)) };
  }
}
