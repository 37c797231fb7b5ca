export { diagnoseModels } from "./diagnose.ts";
export { openModels } from "./open.ts";
export { configuredProviders, missingKeys } from "./settings.ts";
export type * from "./types.ts";
