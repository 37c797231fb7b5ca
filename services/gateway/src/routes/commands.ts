import { randomUUID } from "node:crypto";
import { Command, Goal } from "@floorforge/contracts";
import { z } from "zod";
import { route } from "../api/route.ts";
import { findGoal } from "../lookup.ts";
import { takePack } from "../orders/repository.ts";
import { Problem } from "../problems.ts";
import { roundShown } from "../rounds.ts";

const PLANNER_PATIENCE_MS = 10_000;

const SUMMARIES: Record<Command["name"], string> = {
  pause: "Start no further stage or model call until the goal is resumed",
  cancel: "End the goal, and stop its model calls and sandboxes",
  resume: "Go on with a waiting or failed goal, with a new budget if one is given",
  answers: "Answer the goal's questions, or judge what it proposes",
  messages: "Correct or add to the goal's words, while it runs or once it is met or blocked",
  edits: "Prove an ended goal again, on its files as the user has them now",
  fix: "Work on one floor again",
};

const OPERATIONS: Partial<Record<Command["name"], string>> = {
  answers: "answerGoal",
  edits: "updateGoal",
  messages: "tellGoal",
};

/** A command is stored, and then the planner decides. If no planner answers in time it is still carried out later. */
export const commandRoutes = Command.options.map(
  ({
    shape: {
      name: { value: name },
      ...fields
    },
  }) =>
    route({
      method: "post",
      path: `/v1/goals/:id/${name}`,
      name: OPERATIONS[name] ?? `${name}Goal`,
      summary: SUMMARIES[name],
      access: "owner",
      body: z.object(fields),
      responses: { 200: Goal, 202: Goal },
      problems: { 409: "The goal's state does not allow this." },
      async handle(call) {
        const { runtime, params, body, response } = call;
        const { id } = await findGoal(runtime, params.id);
        // A stored command may be stored twice, so a message always has an id.
        const command = { ...(name === "messages" && { id: randomUUID() }), ...body, name } as Command;
        if (command.name === "answers") command.round ??= await roundShown(call, id);
        const goal = runtime.store.goal(id);
        if ("edits" in command && command.edits) await takePack("edits", command.edits, runtime, goal);
        const { planning } = goal;
        const commandId = await planning.post(command);
        await runtime.queues.wakePlanner(id);
        const reply = await planning.reply(commandId, AbortSignal.timeout(PLANNER_PATIENCE_MS));
        if (reply?.refusal) throw new Problem(409, reply.refusal);
        if (!reply) response.status(202);
        return findGoal(runtime, id);
      },
    }),
);
