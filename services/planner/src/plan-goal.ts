import { messageOf, readStored } from "@floorforge/contracts";
import type { Runtime } from "@floorforge/service";
import type { GoalStore, Loaded } from "@floorforge/store";
import { z } from "zod";
import { advanceBatch, type Batch } from "./batch.ts";
import { countEndings } from "./metrics.ts";
import { remember } from "./remember.ts";
import { keepState } from "./states.ts";
import { resendLostStages } from "./sweep.ts";

/** Feeds a goal's inbox to its workflow until it is empty, or the goal halts. Any number of planners may do so at once. */
export async function planGoal(runtime: Runtime, goal: GoalStore): Promise<void> {
  for (;;) {
    const loaded = await goal.planning.load();
    if (loaded.inputs.length === 0) return;
    let batch: Batch;
    try {
      // A halted goal shows as failed, so only a person may set it going again.
      if (loaded.halted && commandsIn(loaded).length === 0) throw new Error("It has halted.");
      batch = advanceBatch(goal.id, loaded);
    } catch (err) {
      if (!(await goal.planning.halt(loaded, `The goal cannot go on. ${messageOf(err)}`, commandsIn(loaded)))) continue;
      if (!loaded.halted) runtime.log.error({ goal: goal.id, err }, "goal halted");
      return;
    }
    await carryOut(runtime, goal, loaded, batch);
  }
}

/** Only the name of a command is asked for, so that a damaged one is answered too. */
const Posted = z.object({ commandId: z.string(), command: z.unknown().optional() });
const Cancel = z.object({ name: z.literal("cancel") });

const commandsIn = ({ inputs }: Loaded) =>
  inputs.flatMap((json) => {
    try {
      const { commandId, command } = readStored(Posted, json, "A command");
      return [{ commandId, json, cancels: Cancel.safeParse(command).success }];
    } catch {
      return [];
    }
  });

async function carryOut(runtime: Runtime, goal: GoalStore, { version, halted }: Loaded, batch: Batch): Promise<void> {
  const { before, state, inputs, transition } = batch;
  // Before the commit, so that a crash loses no record. A record is never worth holding a goal up for.
  for (const lesson of batch.lessons) {
    await remember(runtime, goal, lesson).catch((err: unknown) => runtime.log.warn({ err }, "a lesson was lost"));
  }
  if (!(await goal.planning.commit({ version, inputs }, transition))) return;
  keepState(state, transition.state);
  countEndings(runtime, transition);
  if (transition.held) return;

  // Should this process die here, the sweep sends these jobs.
  const { opened } = transition;
  const ahead = state.open.length - opened.length;
  await Promise.all(opened.map((stage, index) => runtime.queues.sendStage(stage, 1, ahead + index)));
  if (halted || (before && before.epoch !== state.epoch)) await resendLostStages(runtime, goal);
}
