import { messageOf } from "@floorforge/contracts";

/** `fetch` says only "fetch failed", and keeps the reason in the error's cause. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error && error.cause instanceof Error && causeOf(error.cause)) || messageOf(error);
