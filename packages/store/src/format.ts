import { InputError } from "@floorforge/contracts";
import type { Redis } from "ioredis";
import { FORMAT_VERSION, GLOBAL } from "./keys.ts";

/** Marks a new Redis with this release's format, and refuses one that a later release has written. */
export async function claimFormat(redis: Redis): Promise<void> {
  await redis.setnx(GLOBAL.format, FORMAT_VERSION);
  const found = Number(await redis.get(GLOBAL.format));
  if (found !== FORMAT_VERSION) {
    throw new InputError(
      `Redis holds data in format ${found}; this release reads ${FORMAT_VERSION}. Upgrade Floorforge.`,
    );
  }
}
