import type { Hold } from "@floorforge/contracts";

/** Gives up the worker's slot; the job runs again after the wait. */
export class Postponed extends Error {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super(`Postponed for ${waitMs} ms`);
    this.waitMs = waitMs;
  }
}

/** Leaves the stage open until the goal is resumed. Without a hold, the goal is held already. */
export class Parked extends Error {
  readonly hold: Hold | undefined;

  constructor(hold?: Hold) {
    super(hold?.reason ?? "The goal is waiting");
    this.hold = hold;
  }
}
