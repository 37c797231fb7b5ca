import { clipMiddle, InputError } from "@floorforge/contracts";
import type { Artifacts } from "@floorforge/store";
import { z } from "zod";
import { asData } from "../briefs/sections.ts";
import { defineTool } from "./tool.ts";

const PAGE_CHARACTERS = 20_000;

/** Clips long text, keeps the whole of it, and says how to read the rest. */
export async function clipKeeping(artifacts: Artifacts, text: string, limit: number): Promise<string> {
  if (text.length <= limit) return text;
  const id = await artifacts.put(text);
  return `${clipMiddle(text, limit)}\n[For the part left out, call read_output with id "${id}" and offset ${Math.floor(limit / 4)}.]`;
}

export const readOutput = defineTool({
  name: "read_output",
  description: "Reads more of a text that was clipped, by the id given where it was clipped.",
  input: z.object({ id: z.string(), offset: z.int().min(0).describe("In characters, from 0.") }),
  async use({ id, offset }, { context }) {
    const text = (await context.goal.artifacts.find(id))?.toString();
    if (text === undefined) throw new InputError(`No clipped text has the id "${id}".`);
    const end = offset + PAGE_CHARACTERS;
    const more = end < text.length ? `\n[It goes on at offset ${end}, of ${text.length}.]` : "";
    return asData("clipped text", text.slice(offset, end).toWellFormed()) + more;
  },
});
