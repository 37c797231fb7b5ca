import type { Observer } from "@floorforge/client";
import { eventLine, floorLines, spending } from "./goal-lines.ts";
import { note } from "./output.ts";

const stream = process.stderr;

/** Left to `floorforge logs`: there are hundreds of these. */
const DETAIL = /^(stage\.queued|model\.|tool\.|sandbox\.egress)/;

/** Events, and a floor's row whenever it starts an iteration or ends. */
function plainLines(): Observer {
  const shown = new Map<string, string>();
  return {
    goal(goal) {
      const rows = floorLines(goal, stream);
      for (const [index, { id, status, iterations }] of goal.floors.entries()) {
        const [before, now] = [shown.get(id), `${status} ${iterations}`];
        if (before && before !== now && iterations > 0) note(`${rows[index]} (${spending(goal)} spent)`);
        shown.set(id, now);
      }
    },
    event(event) {
      if (!DETAIL.test(event.type)) note(eventLine(event, stream));
    },
  };
}

/** How a running goal is shown on standard error. The live view is slow to load, so only a terminal gets it. */
export const progressView = async (): Promise<() => Observer> =>
  stream.isTTY && process.env.TERM !== "dumb" ? (await import("./live-view.ts")).liveView : plainLines;
