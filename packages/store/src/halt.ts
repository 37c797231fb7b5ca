import { oneLine, type Progress } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { serialiseEvent } from "./events.ts";
import { goalKey } from "./keys.ts";
import { goalScript } from "./lua.ts";
import { RECORD_EVENT } from "./outbox.ts";
import { readProgress } from "./progress.ts";
import { ANSWER, repliesForLua } from "./transition.ts";

const halt = goalScript<0 | 1>(`${RECORD_EVENT} ${ANSWER}
if redis.call("HGET", goal, "version") ~= ARGV[1] then return 0 end
redis.call("HINCRBY", goal, "version", 1)
local change = cjson.decode(ARGV[2])
if redis.call("LLEN", goal .. ":inbox") == change.inboxLength then redis.call("SREM", active, goalId) end
for _, input in ipairs(change.refused) do redis.call("LREM", goal .. ":inbox", 1, input) end
for _, input in ipairs(change.obeyed) do
  if not redis.call("LPOS", goal .. ":inbox", input) then redis.call("RPUSH", goal .. ":inbox", input) end
end
if change.progress and (redis.call("HSETNX", goal, "halted", 1) == 1 or change.status == "cancelled") then
  redis.call("HSET", goal, "progress", change.progress, "status", change.status, "held", 1)
  recordEvent(change.event)
end
answer(change.replies)
return 1
`);

const FINAL: Progress["status"][] = ["met", "blocked", "cancelled"];

/** A person's command as it stands in the inbox. */
export type PostedCommand = { commandId: string; json: string; cancels: boolean };

/**
 * Fails a goal that this release cannot carry on, and refuses `commands` with the cause. Its state, results and journals
 * stay, so a release that can may resume it. A goal that has its ending keeps that.
 * A cancel ends it, and stays in the inbox for a release that can read the state. False when the goal has moved on.
 */
export async function haltGoal(
  redis: Redis,
  goalId: string,
  seen: { version: number; inboxLength: number },
  reason: string,
  commands: PostedCommand[] = [],
): Promise<boolean> {
  const shown = readProgress(await redis.hget(goalKey(goalId), "progress"));
  const at = new Date().toISOString();
  const waits = { waitingFor: undefined, capped: undefined, neededUsd: undefined, resumesAt: undefined };
  const asks = { ...waits, questions: undefined, choices: undefined, round: undefined };
  const hasItsEnding = FINAL.includes(shown.status);
  const isObeyed = ({ cancels }: PostedCommand) => cancels && (!hasItsEnding || shown.status === "cancelled");
  const status = commands.some(isObeyed) ? "cancelled" : "failed";
  const ended: Progress = { ...shown, ...asks, status, reason, updatedAt: at };
  const change = {
    inboxLength: seen.inboxLength,
    status,
    obeyed: commands.filter(isObeyed).map(({ json }) => json),
    refused: commands.filter((command) => !isObeyed(command)).map(({ json }) => json),
    replies: repliesForLua(
      commands.map((command) => ({ commandId: command.commandId, refusal: isObeyed(command) ? null : reason })),
    ),
    progress: hasItsEnding ? undefined : JSON.stringify(ended),
    event: serialiseEvent({ type: `goal.${status}`, message: oneLine(reason, 400) }),
  };
  return (await halt(redis, goalId, seen.version, JSON.stringify(change))) === 1;
}
