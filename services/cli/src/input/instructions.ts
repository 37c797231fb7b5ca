import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bulleted, INSTRUCTIONS, InstructionFile } from "@floorforge/contracts";
import { findInstructionFile } from "@floorforge/service/instructions";

const EXAMPLES: Record<InstructionFile, string[]> = {
  "SOUL.md": ["Prefer plain, readable code to clever code.", "An error message says what to do next."],
  "AGENTS.md": [
    "Tests live in test/, one file for each module.",
    "Every project has a README that shows how to run it.",
  ],
  "TOOLS.md": ["TypeScript on Node for services; Python for data work.", "SQLite, unless the goal names a database."],
};

function templateOf(file: InstructionFile): string {
  const { about, readers } = INSTRUCTIONS[file];
  return `<!--
${file}: your ${about}. It is attached to each new goal, and read by ${readers.join(", ")}.
Write below this comment, which is never sent. Keep it short: every stage pays for it. For example:

${bulleted(EXAMPLES[file])}
-->
`;
}

/** Writes the files that are missing, and gives their names. */
export async function writeInstructionTemplates(home: string): Promise<InstructionFile[]> {
  const written: InstructionFile[] = [];
  for (const file of InstructionFile.options) {
    if (await findInstructionFile(home, file)) continue;
    await writeFile(join(home, file), templateOf(file), { flag: "wx" });
    written.push(file);
  }
  return written;
}
