import type { Bench } from "@floorforge/agent";
import { Check, type FloorCheck, InputError, type PlannedFloor, sameCriterion } from "@floorforge/contracts";
import { z } from "zod";

/** A check as Vex may write it, without retyping what the plan or her last check says. */
export const ShortCheck = Check.extend({
  criterion: z
    .union([Check.shape.criterion, z.int()])
    .describe("The criterion's number in its floor of the plan. Text only for one that the plan lacks."),
  command: Check.shape.command
    .nullable()
    .default(null)
    .describe("A shell command that exits 0 only when the criterion holds. Null for that of the check before."),
});
export type ShortCheck = z.infer<typeof ShortCheck>;

function criterionText(given: string | number, floor: PlannedFloor | undefined): string {
  const [, number, rest] = /^(?:criterion )?(\d+)(?:\.\s*(.*))?$/is.exec(String(given)) ?? [];
  const planned = floor?.acceptance[Number(number) - 1]?.text;
  if (planned && (!rest || sameCriterion(rest, planned))) return planned;
  if (typeof given === "string") return given;
  throw new InputError(`The plan gives that floor no criterion ${given}. Give a number that it has, or the text.`);
}

/** Spells out each check's criterion and command. */
export function inFull(checks: (ShortCheck & { floor: string })[], floors: PlannedFloor[]): FloorCheck[] {
  let command: string | null = null;
  return checks.map((check) => {
    command = check.command ?? command;
    if (command === null) throw new InputError("The first check of a list needs a command.");
    const floor = floors.find(({ id }) => id === check.floor);
    return { ...check, criterion: criterionText(check.criterion, floor), command };
  });
}

/** A list that need not be typed twice. */
export const checkList = <One extends z.ZodType>(check: One) =>
  z.array(check).min(1).nullable().describe("Null keeps those of your last submit, or else those in the brief.");

/** What a null list stands for. */
export function unchanged<One>(check: z.ZodType<One>, { submitted }: Pick<Bench, "submitted">, inBrief: One[]): One[] {
  const Earlier = z.object({ checks: z.array(check).min(1) });
  const checks = submitted.flatMap((input) => Earlier.safeParse(input).data ?? []).at(-1)?.checks ?? inBrief;
  if (checks.length === 0) throw new InputError("checks: there are none yet to keep. List them.");
  return checks;
}
