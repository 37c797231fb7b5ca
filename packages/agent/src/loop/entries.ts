import type { Snapshot } from "@floorforge/contracts";
import type { AssistantMessage, Message, ModelId, StopReason, ToolSpec, Usage, UserPart } from "@floorforge/models";
import type { Source } from "../tools/tool.ts";

export type ToolResult = Extract<UserPart, { type: "result" }>;

/** What a conversation is bound to: a provider refuses a history in which any of these has changed. */
export type Pins = { model: ModelId; system: string; tools: ToolSpec[] };

/** A line of a stage's journal. Each is stored before it is acted on. */
export type Entry =
  /** Starts a conversation. A later one replaces the history, to make room or to change the model. */
  | ({ type: "opened"; messages: Message[]; brief: UserPart[]; snapshot: Snapshot } & Pins)
  | { type: "reply"; message: AssistantMessage; stop: StopReason; usage: Usage; usd: number }
  /** A reply that was paid for and is not part of the history. */
  | { type: "dropped"; stop: StopReason; usage: Usage; usd: number }
  | { type: "result"; result: ToolResult; failed: boolean; snapshot: Snapshot; sources?: Source[] | undefined }
  | { type: "said"; text: string };

/** A finished stage's journal, as it is kept. */
export type Transcript = { version: 1; entries: Entry[] };
