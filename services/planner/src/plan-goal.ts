import type { Runtime } from "@floorforge/service";
import type { GoalStore, Transition } from "@floorforge/store";
import { advance, type GoalState, isHeld, progressOf } from "@floorforge/workflows";
import { countEndings } from "./metrics.ts";
import { remember } from "./remember.ts";
import { resendLostStages } from "./sweep.ts";

/** Feeds a goal's inbox to its workflow until it is empty. Any number of planners may do so at once. */
export async function planGoal(runtime: Runtime, goal: GoalStore): Promise<void> {
  for (;;) {
    const loaded = await goal.planning.load<GoalState>();
    const before = loaded.state;
    let state = before;
    const events: Transition["events"] = [];
    const replies: Transition["replies"] = [];
    for (const input of loaded.inputs) {
      const advanced = advance(state, input);
      state = advanced.state;
      events.push(...advanced.events);
      // Before the commit, so that a crash loses no record. A record is never worth holding a goal up for.
      for (const lesson of advanced.lessons) {
        await remember(runtime, goal, lesson).catch((err: unknown) => runtime.log.warn({ err }, "a lesson was lost"));
      }
      if (input.type === "command") replies.push({ commandId: input.commandId, refusal: advanced.refusal ?? null });
    }
    if (!state || loaded.inputs.length === 0) return;

    const wasOpen = new Set(before?.open.map(({ id }) => id));
    const opened = state.open.filter(({ id }) => !wasOpen.has(id));
    const closed = [...wasOpen.difference(new Set(state.open.map(({ id }) => id)))];
    const held = isHeld(state);
    const transition = {
      state,
      progress: progressOf(state),
      held,
      epoch: state.epoch,
      events,
      opened,
      closed,
      replies,
    };
    if (!(await goal.planning.commit(loaded, transition))) continue;
    countEndings(runtime, transition);
    if (held) continue;

    // Should this process die here, the sweep sends these jobs.
    const ahead = state.open.length - opened.length;
    await Promise.all(opened.map((stage, index) => runtime.queues.sendStage(stage, 1, ahead + index)));
    if (before && before.epoch !== state.epoch) await resendLostStages(runtime, goal);
  }
}
