import { agentService } from "@floorforge/agent";
import { explore } from "./tasks/explore.ts";
import { research } from "./tasks/research.ts";

export const service = agentService("alba", [explore, research]);
