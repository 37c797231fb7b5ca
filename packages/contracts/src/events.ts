import { z } from "zod";

/** Later releases add types, so a client should pass over those that it does not know. */
export const EVENT_TYPES = [
  "goal.started",
  "goal.planned",
  "goal.waiting",
  "goal.resumed",
  "goal.met",
  "goal.blocked",
  "goal.failed",
  "goal.cancelled",
  "goal.notice",
  "goal.steered",
  "floor.started",
  "floor.live",
  "floor.blocked",
  "floor.skipped",
  "floor.notice",
  "stage.queued",
  "stage.started",
  "stage.retrying",
  "stage.finished",
  "model.replied",
  "search.charged",
  "cost.estimated",
  "cost.corrected",
  "tool.called",
  "sandbox.egress",
  "gateway.connected",
  "breaker.opened",
  "breaker.closed",
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const GoalEvent = z.object({
  seq: z.int().describe("From 1, without gaps; also the server-sent event's id."),
  at: z.iso.datetime(),
  type: z.enum(EVENT_TYPES),
  message: z.string().describe("One line for people. It may quote a model or a command."),
  floor: z.string().optional(),
  stage: z.string().optional(),
  task: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});
export type GoalEvent = z.infer<typeof GoalEvent>;

/** An event as it is kept: its `seq` is its place. */
export const StoredEvent = GoalEvent.omit({ seq: true });

export type NewEvent = Omit<GoalEvent, "seq" | "at">;

/** What the user typed, as `data.said` of a `goal.notice`. */
export type Said = { about: string; text: string };
