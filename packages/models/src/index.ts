export { diagnoseModels } from "./diagnose.ts";
export { ConnectionLost } from "./faults.ts";
export { openModels } from "./open.ts";
export { configuredProviders, missingKeys } from "./settings.ts";
export type * from "./types.ts";
