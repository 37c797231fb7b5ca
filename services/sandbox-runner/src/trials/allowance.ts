import { availableParallelism } from "node:os";
import type { CheckResult } from "@floorforge/contracts";
import pLimit from "p-limit";

const TIMES_THE_CHECK_STAGE = 10;
const [LEAST_MS, MOST_MS] = [10_000, 5 * 60_000];
/** No more than the processors, or a check with a time limit would fail for the trials' own load. */
const LANES = Math.min(availableParallelism(), 4);

/** Checks that share a command run it once. */
export const durationOf = (checks: CheckResult[]): number =>
  [...new Map(checks.map(({ command, durationMs }) => [command, durationMs])).values()].reduce((a, b) => a + b, 0);

/** The time and the processors that the trials share. */
export class Allowance {
  readonly #deadline: number;
  readonly inTurn = pLimit(LANES);

  constructor(checked: CheckResult[]) {
    this.#deadline = Date.now() + Math.min(Math.max(TIMES_THE_CHECK_STAGE * durationOf(checked), LEAST_MS), MOST_MS);
  }

  permits(checks: CheckResult[], runs = 1): boolean {
    return Date.now() + runs * durationOf(checks) <= this.#deadline;
  }

  /** Works through the items side by side. Only a few wait for a turn at once, so that no trial starves another. */
  async each<Item>(items: Item[], work: (item: Item, index: number) => Promise<void>): Promise<void> {
    await pLimit(LANES).map(items, (item, index) => this.inTurn(work, item, index));
  }
}
