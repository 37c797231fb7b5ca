import { type AgentName, ownerOf, vendorOf } from "@floorforge/contracts";
import type { ModelId } from "@floorforge/models";
import type { Session } from "./session.ts";

export const agentOf = ({ task }: Session) => ownerOf(task.name) as AgentName;

/** The model that the stage itself names, or else its agent's. */
export function chosenModel(session: Session): ModelId {
  const { task, context, models } = session;
  const choice = task.model?.(context.stage.input);
  return choice ? models.modelAt(choice, agentOf(session)) : models.modelFor(agentOf(session));
}

/** The agent's fallback, unless that would send the work to a vendor that was not chosen for it. */
export function fallbackModel(session: Session): ModelId | undefined {
  const { task, context, models } = session;
  const fallback = models.fallbackFor(agentOf(session));
  const others = task.model?.(context.stage.input)
    ? []
    : context.order.kind === "doc"
      ? context.order.reviewers
      : undefined;
  if (!fallback || !others) return fallback;
  return [chosenModel(session), ...others].map(vendorOf).includes(vendorOf(fallback)) ? fallback : undefined;
}
