import type { Definition } from "../command.ts";
import { build } from "./build.ts";
import { serve } from "./serve.ts";

export const COMMAND_GROUPS: Record<string, Definition[]> = { "Start a goal:": [build], "Set up:": [serve] };
