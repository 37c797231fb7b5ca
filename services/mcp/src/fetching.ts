import { isFinal } from "@floorforge/client";
import { type Goal, InputError } from "@floorforge/contracts";
import { checkOut, type Delivered, deliver, placesOf } from "@floorforge/delivery";
import { rememberDestination } from "@floorforge/delivery/destination";
import type { Connection } from "@floorforge/local-server";
import { untrustedKeyFiles } from "@floorforge/verification/gateway-keys";
import { toolResult, viewOf } from "./goal-view.ts";

/** A skill's files are in its folder, and would only fill an agent's context. */
const briefly = (part: Delivered) =>
  part.what === "skill" ? { ...part, skill: { ...part.skill, files: undefined } } : part;

export async function fetchResult(connection: Connection, goal: Goal, out: string | undefined) {
  if (!isFinal(goal)) throw new InputError(`The goal is ${goal.status}, and has no result yet. ${viewOf(goal).next}`);
  if (out !== undefined) rememberDestination(connection.settings.home, goal.id, { out: await checkOut(out, goal) });
  const parts = await Array.fromAsync(deliver(connection, goal));
  const isSigned = parts.some(({ what }) => what === "receipt" || what === "skill");
  const keys = isSigned ? await untrustedKeyFiles(connection) : [];
  const advice = keys.map((file) => `verify_result accepts it once the user has run \`floorforge trust\` on ${file}`);
  return toolResult({
    ...viewOf(goal),
    proof: await connection.api.proofSummary(goal),
    delivered: parts.map(briefly),
    notes: [...parts.flatMap(placesOf), ...advice].join("\n"),
  });
}
