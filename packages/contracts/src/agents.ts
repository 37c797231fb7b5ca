export const AGENTS = ["elira", "alba", "vex", "david", "steven", "rescue"] as const;
export type AgentName = (typeof AGENTS)[number];
