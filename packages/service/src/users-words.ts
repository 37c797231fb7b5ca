import type { Note } from "@floorforge/contracts";
import type { StageContext } from "./stage-context.ts";

/** All that the user has said: the goal, attached specifications, `answers` to questions, and later messages. */
export async function usersWords(
  { goal, order, stage }: Pick<StageContext, "goal" | "order"> & { stage: { messages?: string[] | undefined } },
  answers: readonly Note[],
): Promise<string[]> {
  const attached = (order.attachments ?? []).flatMap((one) => ("text" in one ? goal.artifacts.text(one.text) : []));
  const answered = answers.map((note) => goal.artifacts.note(note));
  return [order.text, ...(await Promise.all([...attached, ...answered])), ...(stage.messages ?? [])];
}
