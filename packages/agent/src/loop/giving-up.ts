import { LastingFault, TransientFault } from "@floorforge/contracts";
import { BackingOff } from "@floorforge/service";
import { NotRecorded } from "./replay.ts";
import type { Session } from "./session.ts";

/** Why a stage that the goal can do without ends at this fault. Any other stage is retried, or makes the goal wait. */
export function reasonToGiveUp({ task, context }: Session, error: unknown): string | undefined {
  if (error instanceof NotRecorded) return error.message;
  const tries = task.givesUpAfter?.(context.stage.input);
  if (tries === undefined) return undefined;
  if (error instanceof LastingFault) return error.message;
  if (context.faults + 1 < tries) return undefined;
  if (error instanceof TransientFault) return error.message;
  return error instanceof BackingOff && error.open ? "Its provider keeps failing." : undefined;
}
