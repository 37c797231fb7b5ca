import { setTimeout as sleep } from "node:timers/promises";

let rested: Promise<unknown> = Promise.resolve();

/** A fork stops the event loop, and a row of them would starve the API. So each is followed by as long a rest. */
export function paced<T>(fork: () => T): Promise<T> {
  let began = 0;
  const forked = rested.then(() => {
    began = performance.now();
    return fork();
  });
  const rest = () => sleep(performance.now() - began);
  rested = forked.then(rest, rest);
  return forked;
}
