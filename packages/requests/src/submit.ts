import type { Goal, GoalRequestInput } from "@floorforge/contracts";
import { type Destination, rememberDestination } from "@floorforge/delivery/destination";
import type { Connection } from "@floorforge/local-server";
import { readInstructions } from "@floorforge/service/instructions";

/** A request whose files are read and uploaded, and whose destination can be written. Nothing has been spent. */
export type Prepared = { connection: Connection; request: GoalRequestInput; destination: Destination };

export async function submit({ connection: { api, settings }, request, destination }: Prepared): Promise<Goal> {
  // A gateway at FORGE_URL cannot read this home.
  const goal = await api.submit({ ...request, instructions: await readInstructions(settings.home) });
  rememberDestination(settings.home, goal.id, destination);
  return goal;
}
