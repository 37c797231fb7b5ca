import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Problem } from "../problems.ts";

/** Counts one use by this caller, and refuses it when the minute's share is gone. */
export type RateLimit = (caller: string) => Promise<void>;

export function rateLimit(perMinute: number, what: string, setting: string): RateLimit {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (caller) => {
    await limiter.consume(caller).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const detail = `Over the limit of ${perMinute} ${what} a minute (${setting}). Try again in ${seconds} s.`;
      throw new Problem(429, detail, { "retry-after": `${seconds}` });
    });
  };
}
