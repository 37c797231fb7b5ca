import type { Cost } from "@floorforge/contracts";
import { usd } from "@floorforge/contracts/money-words";

export { usd };

/** What keeps a goal's cost from being its bill. */
export function costNotes({ estimatedUsd, unconfirmedUsd, byModel }: Cost): string[] {
  const listed = Object.keys(byModel).some((model) => model.startsWith("claude-code/"));
  return [
    ...(estimatedUsd > 0 ? [`Estimated, for calls that were cut short: ${usd(estimatedUsd)}`] : []),
    ...(unconfirmedUsd > 0 ? [`Set aside from the budget, in case they cost more: ${usd(unconfirmedUsd)}`] : []),
    ...(listed ? ["Calls through Claude Code are shown at list price, which is not a bill"] : []),
  ];
}
