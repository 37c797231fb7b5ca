const FAILURES = 3;
const WINDOW_MS = 60_000;
export const OPEN_MS = 300_000;

/**
 * Opens for 300 s after 3 failures in 60 s; after that, one failure opens it again and one success closes it. A
 * library's breaker would hold every call behind a single trial, which here can take minutes.
 */
export class Breaker {
  #failedAt: number[] = [];
  #openedAt: number | undefined;
  /** Goes up with each counted failure. Calls that were under way together share a value, and fail as one. */
  epoch = 0;

  get isOpen(): boolean {
    return this.#openedAt !== undefined && Date.now() - this.#openedAt < OPEN_MS;
  }

  /** True when this closes the breaker. */
  succeeded(): boolean {
    if (this.#openedAt === undefined) return false;
    this.#openedAt = undefined;
    this.#failedAt = [];
    return true;
  }

  /** Takes the epoch in which the call began. True when this opens the breaker. */
  failed(epoch: number): boolean {
    if (epoch !== this.epoch || this.isOpen) return false;
    this.epoch += 1;
    const now = Date.now();
    this.#failedAt = [...this.#failedAt.filter((at) => now - at < WINDOW_MS), now];
    if (this.#openedAt === undefined && this.#failedAt.length < FAILURES) return false;
    this.#openedAt = now;
    return true;
  }
}
