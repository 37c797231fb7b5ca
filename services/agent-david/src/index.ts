import { agentService } from "@floorforge/agent";
import { build } from "./tasks/build.ts";

export const service = agentService("david", [build]);
