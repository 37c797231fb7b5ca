import type { Observer } from "@floorforge/client";
import type { Goal } from "@floorforge/contracts";
import cliTruncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { elapsed, eventLine, floorLines, spending } from "./goal-lines.ts";
import { paint } from "./output.ts";

const stream = process.stderr;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 120;
const RECENT_EVENTS = 4;
const SILENCE_MS = 5000;

/** Worth keeping on the screen above the live view. */
const LASTING = /^(goal\.(planned|notice)|floor\.(live|blocked|notice)|breaker\.)/;

/** A running goal, redrawn in place on a terminal. */
export function liveView(): Observer {
  const draw = createLogUpdate(stream, { showCursor: true });
  let latest: Goal | undefined;
  let heardAt = 0;
  let recent: string[] = [];
  const timer = setInterval(() => {
    if (!latest) return;
    const spinner = paint("cyan", SPINNER.charAt((Date.now() / FRAME_MS) % SPINNER.length), stream);
    const ownTasks = latest.floors.some(({ task }) => task) ? [] : latest.tasks;
    const heading = [`${spinner} ${latest.id}`, elapsed(latest), spending(latest), ...ownTasks].join("  ");
    const footer = Date.now() - heardAt > SILENCE_MS ? "The gateway does not answer; still trying." : "Ctrl-C pauses.";
    const lines = ["", heading, ...floorLines(latest, stream), "", ...recent, paint("dim", footer, stream)];
    draw(lines.map((line) => cliTruncate(line, (stream.columns || 80) - 1)).join("\n"));
  }, FRAME_MS);
  return {
    goal(goal) {
      latest = goal;
      heardAt = Date.now();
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
