import type { Models } from "@floorforge/models";
import type { StageContext } from "@floorforge/service";
import type { Settlement } from "@floorforge/store";
import type { AgentTask } from "../task.ts";
import type { Conversation } from "./conversation.ts";
import type { Entry } from "./entries.ts";

/** One try at one agent stage. */
export type Session = { context: StageContext; task: AgentTask; models: Models; conversation: Conversation };

/** Journals an entry, and only then lets it take effect. */
export async function record({ context, conversation }: Session, entry: Entry, paid?: Settlement): Promise<void> {
  await context.goal.journal.append(context.lease, conversation.entries.length, entry, paid);
  conversation.add(entry);
}
