import type { Environment, NewEvent } from "@floorforge/contracts";
import type { Sandbox } from "@floorforge/sandbox";
import type { Repository } from "@floorforge/workspace";

/** What it takes to run a goal's code. */
export type Yard = {
  sandbox: Sandbox;
  repo: Repository;
  env: Environment;
  signal: AbortSignal;
  emit(event: NewEvent): Promise<void>;
};
