export * from "./agents.ts";
export * from "./errors.ts";
export * from "./settings.ts";
