import { type ArtifactId, Recording } from "@floorforge/contracts";
import { Parked } from "@floorforge/service";
import { record, type Session } from "./session.ts";

const FREE = { usage: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }, usd: 0 };

/** The recording lacks a stage that the goal can do without. */
export class NotRecorded extends Error {}

/** Takes the next reply from a recording. Its calls are then carried out for real. */
export async function replayReply(session: Session, recordingId: ArtifactId): Promise<void> {
  const { goal, stage } = session.context;
  const { turns } = session.conversation;
  const { stages } = await goal.artifacts.parsed(recordingId, Recording);
  const recorded = stages.find(
    ({ task, floor, attempt }) => task === stage.task && floor === stage.floor && attempt === stage.attempt,
  );
  const reply = recorded?.replies[turns];
  if (!recorded && session.task.dependsOnTiming?.(stage.input))
    throw new NotRecorded("The recording has no such stage, which only this run's timing called for.");
  if (!reply) {
    const place = `turn ${turns + 1} of ${stage.task}${stage.floor ? ` on floor ${stage.floor}` : ""}, attempt ${stage.attempt}`;
    throw new Parked({
      for: "failure",
      reason: `This run has gone another way than the recording, which has no reply for ${place}. Start it anew, as resuming finds the same.`,
    });
  }
  const calls = reply.calls.map(({ name, input }, index) => ({ id: `replayed_${turns}_${index}`, name, input }));
  await record(session, {
    type: "reply",
    message: { role: "assistant", text: reply.text, calls },
    stop: reply.cut ? "cut" : "done",
    ...FREE,
  });
}
