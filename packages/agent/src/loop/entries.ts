import type { JournalEntry } from "@floorforge/contracts";
import type { ModelId, ToolSpec } from "@floorforge/models";

/** What a conversation is bound to: a provider refuses a history in which any of these has changed. */
export type Pins = { model: ModelId; system: string; tools: ToolSpec[] };

export type Entry = JournalEntry;
