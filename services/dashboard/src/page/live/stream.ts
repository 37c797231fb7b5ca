import type { GoalEvent } from "@floorforge/contracts";
import { createParser } from "eventsource-parser";
import { goalApi, send } from "../api/http.ts";

// The gateway says something every 15 s. A connection that a sleeping laptop left behind says nothing, and never closes.
const SILENCE_MS = 40_000;

/** Hands over the events after `seq` until the goal has ended, and throws if the connection is lost before that. */
export async function readEvents(goalId: string, seq: number, stop: AbortSignal, take: (event: GoalEvent) => void) {
  const silence = new AbortController();
  const listen = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = listen();
  try {
    const signal = AbortSignal.any([stop, silence.signal]);
    const { body } = await send(goalApi(goalId, "/events"), { headers: { "last-event-id": `${seq}` }, signal });
    const parser = createParser({ onEvent: ({ data }) => take(JSON.parse(data)) });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = listen();
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(timer);
  }
}
