import { EventStreamCodec } from "@smithy/core/event-streams";
import type { Framing } from "./dialect.ts";

const codec = new EventStreamCodec(
  (bytes: Uint8Array) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

function message(kind: "event" | "exception", type: string, payload: unknown): Uint8Array {
  const headers = { ":message-type": kind, [`:${kind}-type`]: type, ":content-type": "application/json" };
  return codec.encode({
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, { type: "string", value }])),
    body: Buffer.from(JSON.stringify(payload)),
  });
}

/** Bedrock's binary event stream. Each of the model's events is a chunk, in base64; a fault is an exception. */
export const AWS_EVENT_STREAM: Framing = {
  contentType: "application/vnd.amazon.eventstream",
  frame: ({ event, data }) =>
    event === "error"
      ? message("exception", "modelStreamErrorException", data)
      : message("event", "chunk", { bytes: Buffer.from(JSON.stringify(data)).toString("base64") }),
};
