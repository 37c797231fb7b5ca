import { type AgentName, INSTRUCTIONS, InstructionFile, type Note } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";
import { notes } from "./sections.ts";

/** Those of the goal's standing instructions that concern this agent. */
export function instructionSections(context: StageContext, agent: AgentName): Promise<string[]> {
  const concerning = InstructionFile.options.flatMap((file): Note[] => {
    const artifact = context.order.instructions?.[file];
    const { about, readers } = INSTRUCTIONS[file];
    const title = `The user's ${about}, from ${file}; the goal, its repository and your task's rules come first`;
    return artifact && readers.includes(agent) ? [{ title, artifact }] : [];
  });
  return notes(context, concerning);
}
