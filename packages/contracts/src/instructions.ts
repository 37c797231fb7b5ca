import { z } from "zod";
import type { AgentName } from "./agents.ts";
import { ArtifactId } from "./artifacts.ts";

/** They are part of every brief, and so paid for at every stage. */
export const MAX_INSTRUCTION_CHARACTERS = 20_000;

export const InstructionFile = z.enum(["SOUL.md", "AGENTS.md", "TOOLS.md"]);
export type InstructionFile = z.infer<typeof InstructionFile>;

export const INSTRUCTIONS: Record<InstructionFile, { about: string; readers: readonly AgentName[] }> = {
  "SOUL.md": { about: "values and taste", readers: ["elira", "alba", "vex", "david", "steven", "rescue"] },
  "AGENTS.md": { about: "conventions", readers: ["elira", "vex", "david", "steven", "rescue"] },
  "TOOLS.md": { about: "preferred stacks and tools", readers: ["elira", "alba", "david", "steven", "rescue"] },
};

/** The user's standing instructions, by file name. */
export const Instructions = z.partialRecord(InstructionFile, z.string().max(MAX_INSTRUCTION_CHARACTERS));
export type Instructions = z.infer<typeof Instructions>;

export const StoredInstructions = z.partialRecord(InstructionFile, ArtifactId);
export type StoredInstructions = z.infer<typeof StoredInstructions>;
