export type { Artifacts } from "./artifacts.ts";
export { statusesOfGoals } from "./census.ts";
export { type Idempotency, newGoalId } from "./goals.ts";
export { GLOBAL } from "./keys.ts";
export { type Claim, type Lease, LeaseLost, type OpenStage } from "./leases.ts";
export type { Settlement } from "./ledger.ts";
export type { Transition } from "./planning.ts";
export { type GoalStore, Store } from "./store.ts";
