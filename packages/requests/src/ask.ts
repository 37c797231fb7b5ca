import type { AgentName } from "@floorforge/contracts";
import type { Asker, Wish } from "./asker.ts";
import type { Prepared } from "./submit.ts";

export async function prepareAsk(asker: Asker, agent: AgentName, { text, budget }: Wish): Promise<Prepared> {
  const request = { kind: "ask", agent, text, budgetUsd: budget } as const;
  return { connection: await asker.connect({ needsModels: true }), request, destination: {} };
}
