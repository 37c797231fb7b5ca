import { agentService } from "@floorforge/agent";
import { research } from "./tasks/research.ts";

export const service = agentService("alba", [research]);
