import {
  isForgePath,
  isLockFile,
  type JournalEntry,
  type Snapshot,
  type StageDiff,
  type TranscriptCall,
  type TranscriptItem,
} from "@floorforge/contracts";
import type { GoalStore } from "@floorforge/store";
import type { Repository } from "@floorforge/workspace";
import { Problem } from "../problems.ts";

const MOST_PATCH_CHARACTERS = 1_000_000;

export type StageWork = { entries: JournalEntry[]; submitted?: Snapshot | undefined };
type Ending = { transcript?: string; result?: { candidate?: Snapshot; tests?: Snapshot; exam?: Snapshot } };

/** An open stage's journal, or the transcript that a finished one left in its place. */
export async function workOf({ journal, events, artifacts }: GoalStore, stageId: string): Promise<StageWork> {
  // In this order, since the journal goes in the same step as the last event comes.
  const entries = await journal.read(stageId);
  if (entries.length > 0) return { entries };
  const own = (await events.all()).filter(({ stage }) => stage === stageId);
  if (own.length === 0) throw new Problem(404, `The goal has no stage "${stageId}".`);
  const { transcript, result }: Ending = own.find(({ type }) => type === "stage.finished")?.data ?? {};
  if (!transcript) return { entries: [] };
  return {
    entries: (await artifacts.transcript(transcript)).entries,
    submitted: result?.candidate ?? result?.tests ?? result?.exam,
  };
}

export function transcriptOf({ entries }: StageWork): TranscriptItem[] {
  const items: TranscriptItem[] = [];
  let unanswered: TranscriptCall[] = [];
  for (const entry of entries) {
    switch (entry.type) {
      case "opened": {
        // A conversation that is carried on opens with all that went before; only its last message is new.
        const last = entry.messages.at(-1);
        const parts = last?.role === "user" ? last.parts.filter((part) => part.type === "text") : [];
        const text = parts.map((part) => part.text).join("\n\n");
        items.push({ type: "brief", model: entry.model, system: entry.system, text });
        break;
      }
      case "reply": {
        const calls = entry.message.calls.map(({ name, input }) => ({ name, input }));
        items.push({ type: "reply", text: entry.message.text, calls, usd: entry.usd });
        unanswered = [...calls];
        break;
      }
      case "result": {
        const call = unanswered.shift();
        if (call) call.result = { text: entry.result.text, failed: entry.failed || entry.result.isError };
        break;
      }
      case "dropped":
        items.push({ type: "notice", text: `A reply was dropped (${entry.stop}).` });
        break;
      case "said":
        items.push({ type: "notice", text: entry.text });
        break;
    }
  }
  return items;
}

export async function diffOf({ entries, submitted }: StageWork, repo: Repository): Promise<StageDiff> {
  const commits = entries.flatMap((entry) => ("snapshot" in entry ? [entry.snapshot.commit] : []));
  return diffBetween(repo, commits[0], submitted?.commit ?? commits.at(-1));
}

/** Lock files are only named, and the notary's folder is left out. */
export async function diffBetween(repo: Repository, from?: string, to?: string): Promise<StageDiff> {
  if (!from || !to) return { patch: "", clipped: false, lockFiles: [] };
  const paths = (await repo.changedPaths(from, to)).map(({ path }) => path);
  const lockFiles = paths.filter(isLockFile);
  const patch = await repo.diff(from, to, { exclude: [...lockFiles, ...paths.filter(isForgePath)] });
  return { patch: patch.slice(0, MOST_PATCH_CHARACTERS), clipped: patch.length > MOST_PATCH_CHARACTERS, lockFiles };
}
