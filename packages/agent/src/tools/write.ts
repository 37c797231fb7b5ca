import { applyEdit } from "@floorforge/workspace";
import { z } from "zod";
import { defineTool } from "./tool.ts";

const writeFile = defineTool({
  name: "write_file",
  description: "Creates or replaces a file, and its folders. To change part of a file, use edit_file.",
  input: z.object({ path: z.string(), content: z.string() }),
  async use({ path: given, content }, bench) {
    const path = await bench.writable(given);
    await bench.change([{ path, content }]);
    return `Wrote ${path}.`;
  },
});

const editFile = defineTool({
  name: "edit_file",
  description: "Replaces old_text, which must occur exactly once in the file, with new_text.",
  input: z.object({ path: z.string(), old_text: z.string(), new_text: z.string() }),
  async use({ path: given, old_text, new_text }, bench) {
    const path = await bench.writable(given);
    await bench.change([{ path, content: applyEdit(await bench.read(path), old_text, new_text) }]);
    return `Edited ${path}.`;
  },
});

const deleteFile = defineTool({
  name: "delete_file",
  description: "Deletes a file.",
  input: z.object({ path: z.string() }),
  async use({ path: given }, bench) {
    const path = await bench.writable(given);
    await bench.read(path);
    await bench.change([{ path, deleted: true }]);
    return `Deleted ${path}.`;
  },
});

export const WRITE_TOOLS = [writeFile, editFile, deleteFile];
