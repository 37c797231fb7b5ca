import type { ArtifactId } from "@floorforge/contracts";
import type { z } from "zod";
import type { Bench } from "../bench.ts";

/** A web page that a tool showed: as a search hit or, if `fetched`, whole. */
export type Source = { url: string; fetched?: boolean; sample?: { id: ArtifactId; bytes: number } | undefined };

/** `failed` marks a call that was carried out and went badly, such as a command that exits 1. */
export type ToolAnswer = string | { text: string; failed: boolean; sources?: Source[] };

export type Tool<Input = unknown> = {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** Throws InputError to refuse the call; the model reads the message. */
  use(input: Input, bench: Bench): Promise<ToolAnswer>;
};

export const defineTool = <Input>(tool: Tool<Input>): Tool => tool;
