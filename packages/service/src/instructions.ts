import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import {
  InputError,
  InstructionFile,
  type Instructions,
  MAX_INSTRUCTION_CHARACTERS,
  messageOf,
} from "@floorforge/contracts";

// Room for any encoding of the longest text.
const MOST_BYTES = 8 * MAX_INSTRUCTION_CHARACTERS;
const OPENING_COMMENT = /^\s*<!--.*?-->/s;

/** The file's path in whatever letter case it was saved. */
export async function findInstructionFile(home: string, file: InstructionFile): Promise<string | undefined> {
  const names = existsSync(home) ? await readdir(home) : [];
  const [name, other] = names.filter((found) => found.toLowerCase() === file.toLowerCase());
  if (other) throw new InputError(`${home} holds both ${name} and ${other}: keep one.`);
  return name && join(home, name);
}

async function readInstruction(path: string): Promise<string> {
  const tooLong = new InputError(`${path} is over the limit of ${MAX_INSTRUCTION_CHARACTERS} characters.`);
  const bytes = await stat(path)
    .then(({ size }) => (size > MOST_BYTES ? undefined : readFile(path)))
    .catch((error: unknown) => {
      throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
    });
  if (!bytes) throw tooLong;
  const saved = legacyHookDecode(bytes, "utf-8");
  if (/[\0\ufffd]/.test(saved)) throw new InputError(`${path} is not UTF-8 text: save it again as UTF-8.`);
  const text = saved.replace(/\r\n?/g, "\n").replace(OPENING_COMMENT, "").trim();
  if (text.length > MAX_INSTRUCTION_CHARACTERS) throw tooLong;
  return text;
}

/** The standing instructions in a home. A file that holds only its opening comment counts as absent. */
export async function readInstructions(home: string): Promise<Instructions> {
  const instructions: Instructions = {};
  for (const file of InstructionFile.options) {
    const path = await findInstructionFile(home, file);
    const text = path && (await readInstruction(path));
    if (text) instructions[file] = text;
  }
  return instructions;
}
