import { agentService } from "@floorforge/agent";
import { fix } from "./tasks/fix.ts";
import { skill } from "./tasks/skill.ts";

export const service = agentService("steven", [fix, skill]);
