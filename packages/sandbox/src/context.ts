import type { Environment } from "@floorforge/contracts";
import type { Backend } from "./backend.ts";
import type { Pool } from "./box/pool.ts";
import type { LayerStore } from "./layers/store.ts";
import type { Settings } from "./settings.ts";

/** What one open sandbox's setups and runs share. */
export type Context = { env: Environment; settings: Settings; backend: Backend; pool: Pool; store: LayerStore };
