import type { Order, Recording } from "@floorforge/contracts";
import type { GoalStore } from "@floorforge/store";

/** The models' replies, read back from the transcripts of the goal's finished stages. */
export async function recordingOf({ events, artifacts }: GoalStore, order: Order): Promise<Recording> {
  const stages: Recording["stages"] = [];
  for (const { type, task, floor, data } of await events.all()) {
    if (type !== "stage.finished" || !task || typeof data?.transcript !== "string") continue;
    const { entries } = await artifacts.transcript(data.transcript);
    const replies = entries.flatMap((entry) =>
      entry.type === "reply"
        ? [
            {
              text: entry.message.text,
              calls: entry.message.calls.map(({ name, input }) => ({ name, input })),
              cut: entry.stop === "cut" || undefined,
            },
          ]
        : [],
    );
    stages.push({ task, floor, attempt: Number(data.attempt), replies });
  }
  return {
    format: "floorforge-recording",
    version: 2,
    goal: order.text,
    ...("policy" in order && { policy: order.policy }),
    stages,
  };
}
