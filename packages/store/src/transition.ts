import type { NewEvent, Progress, Stage } from "@floorforge/contracts";
import { type GoalState, isHeld, progressOf } from "@floorforge/workflows";
import { z } from "zod";
import { serialiseEvent } from "./events.ts";
import { GLOBAL } from "./keys.ts";
import { toMicros } from "./ledger.ts";
import { RECORD_EVENT } from "./outbox.ts";

export const CommandReply = z.object({ commandId: z.string(), refusal: z.string().nullable() });
export type CommandReply = z.infer<typeof CommandReply>;

/** A goal's new state, and all that is stored beside it. */
export type Transition = {
  /** As JSON. */
  state: string;
  progress: Progress;
  /** While a goal is held, no stage starts and no model is called. */
  held: boolean;
  epoch: number;
  events: NewEvent[];
  opened: Stage[];
  closed: string[];
  replies: CommandReply[];
};

type StageName = Pick<Stage, "id" | "task">;

/** `wasOpen` is the stages that the store has now. */
export function transitionTo(
  state: GoalState,
  wasOpen: StageName[],
  { events, replies }: Pick<Transition, "events" | "replies">,
): Transition {
  const notIn = (stages: StageName[]) => (one: StageName) =>
    !stages.some(({ id, task }) => id === one.id && task === one.task);
  return {
    ...{ state: JSON.stringify(state), progress: progressOf(state), held: isHeld(state), epoch: state.epoch },
    ...{ events, replies },
    opened: state.open.filter(notIn(wasOpen)),
    closed: wasOpen.filter(notIn(state.open)).map(({ id }) => id),
  };
}

export const ANSWER = `
local function answer(replies)
  for _, reply in ipairs(replies) do redis.call("SET", goal .. ":reply:" .. reply.id, reply.json, "EX", 60) end
  redis.call("PUBLISH", goal .. ":events", "")
end
`;

/** `apply` takes what `argumentsOf` gives, once the inbox is as it shall be. */
export const APPLY = `${RECORD_EVENT} ${ANSWER}
local function apply(changeJson, state, progress)
  local change = cjson.decode(changeJson)
  redis.call("HSET", goal, "state", state, "progress", progress, "status", change.status)
  redis.call("HSET", goal, "held", change.held, "epoch", change.epoch, "budget", change.budget)
  redis.call("HDEL", goal, "halted")
  redis.call("ZREM", "${GLOBAL.sleeping}", goalId)
  if change.resumesAt then redis.call("ZADD", "${GLOBAL.sleeping}", change.resumesAt, goalId) end
  for _, stageId in ipairs(change.closed) do
    expireReservation(stageId)
    redis.call("HDEL", goal .. ":stages", stageId)
    redis.call("HDEL", goal .. ":leases", stageId)
    dropStageParts(stageId)
  end
  for _, stage in ipairs(change.opened) do
    redis.call("HSET", goal .. ":stages", stage.id, stage.json)
    saveLease(stage.id, { task = stage.task, delivery = 1, fence = 0, claims = 0, crashes = 0, faults = 0 })
  end
  for _, event in ipairs(change.events) do recordEvent(event) end
  local working = change.held == "0" and redis.call("EXISTS", goal .. ":stages") == 1
  redis.call((working or redis.call("EXISTS", goal .. ":inbox") == 1) and "SADD" or "SREM", active, goalId)
  answer(change.replies)
end
`;

// Nested JSON travels as strings, which Lua passes on without reading.
export const stagesForLua = (stages: Stage[]) =>
  stages.map((stage) => ({ id: stage.id, task: stage.task, json: JSON.stringify(stage) }));
export const repliesForLua = (replies: CommandReply[]) =>
  replies.map((reply) => ({ id: reply.commandId, json: JSON.stringify(reply) }));

export function argumentsOf({ state, progress, held, epoch, opened, closed, events, replies }: Transition): string[] {
  const change = {
    ...{ epoch, closed, status: progress.status },
    resumesAt: progress.resumesAt && String(Date.parse(progress.resumesAt)),
    held: held ? "1" : "0",
    budget: String(toMicros(progress.budgetUsd)),
    opened: stagesForLua(opened),
    events: events.map(serialiseEvent),
    replies: repliesForLua(replies),
  };
  return [JSON.stringify(change), state, JSON.stringify(progress)];
}
