import { agentService } from "@floorforge/agent";
import { fix } from "./tasks/fix.ts";

export const service = agentService("steven", [fix]);
