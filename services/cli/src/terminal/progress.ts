import type { Goal, GoalEvent } from "@floorforge/contracts";
import cliTruncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { elapsed, eventLine, floorLines, spending } from "./goal-lines.ts";
import { note, paint } from "./output.ts";

export type Progress = { goal(goal: Goal): void; event(event: GoalEvent): void; close(): void };

const stream = process.stderr;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 120;
const RECENT_EVENTS = 4;

/** Left to `floorforge logs`: there are hundreds of these. */
const DETAIL = /^(stage\.queued|model\.|tool\.|sandbox\.egress)/;
/** Worth keeping on the screen above the live view. */
const LASTING = /^(goal\.(planned|notice)|floor\.(live|blocked|notice)|breaker\.)/;

function plainLines(): Progress {
  let latest: Goal | undefined;
  return {
    goal(goal) {
      latest = goal;
    },
    event(event) {
      if (DETAIL.test(event.type)) return;
      const spent = latest && event.type.startsWith("floor.") ? ` (${spending(latest)} spent)` : "";
      note(eventLine(event, stream) + spent);
    },
    close() {},
  };
}

function liveView(): Progress {
  const draw = createLogUpdate(stream, { showCursor: true });
  let latest: Goal | undefined;
  let recent: string[] = [];
  const timer = setInterval(() => {
    if (!latest) return;
    const spinner = paint("cyan", SPINNER.charAt((Date.now() / FRAME_MS) % SPINNER.length), stream);
    const ownTasks = latest.floors.some(({ task }) => task) ? [] : latest.tasks;
    const heading = [`${spinner} ${latest.id}`, elapsed(latest), spending(latest), ...ownTasks].join("  ");
    const lines = ["", heading, ...floorLines(latest, stream), "", ...recent, paint("dim", "Ctrl-C pauses.", stream)];
    draw(lines.map((line) => cliTruncate(line, (stream.columns || 80) - 1)).join("\n"));
  }, FRAME_MS);
  return {
    goal(goal) {
      latest = goal;
    },
    event(event) {
      if (LASTING.test(event.type)) draw.persist(eventLine(event, stream));
      else if (event.type !== "stage.queued") recent = [...recent, eventLine(event, stream)].slice(-RECENT_EVENTS);
    },
    close() {
      clearInterval(timer);
      draw.clear();
    },
  };
}

/** Shows a running goal on standard error: redrawn in place on a terminal, and line by line elsewhere. */
export const openProgress = (): Progress => (stream.isTTY && process.env.TERM !== "dumb" ? liveView() : plainLines());
