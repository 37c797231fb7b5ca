import { agentService } from "@floorforge/agent";
import { build } from "./tasks/build.ts";
import { draft } from "./tasks/draft.ts";
import { skill } from "./tasks/skill.ts";
import { solo } from "./tasks/solo.ts";

export const service = agentService("david", [build, skill, draft, solo]);
