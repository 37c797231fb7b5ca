import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";

/** Wakes waiters early over one pub/sub connection. Messages can be lost, so a waiter also looks again on a timer. */
export class Signals {
  readonly #subscriber: Redis;
  readonly #listeners = new EventEmitter().setMaxListeners(0);

  constructor(subscriber: Redis) {
    this.#subscriber = subscriber.on("message", (channel: string) => this.#listeners.emit(channel));
  }

  /** The probe's first defined value, or undefined once the signal has fired. */
  async until<T>(channel: string, probe: () => Promise<T | undefined>, signal: AbortSignal): Promise<T | undefined> {
    let wake = () => {};
    const listener = () => wake();
    const timer = setInterval(listener, 1000);
    signal.addEventListener("abort", listener);
    this.#listeners.on(channel, listener);
    try {
      await this.#subscriber.subscribe(channel);
      while (!signal.aborted) {
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const value = await probe();
        if (value !== undefined) return value;
        await woken;
      }
      return undefined;
    } finally {
      clearInterval(timer);
      signal.removeEventListener("abort", listener);
      this.#listeners.off(channel, listener);
      if (this.#listeners.listenerCount(channel) === 0) this.#subscriber.unsubscribe(channel).catch(() => {});
    }
  }
}
