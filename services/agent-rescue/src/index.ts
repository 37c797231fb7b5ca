import { agentService } from "@floorforge/agent";
import { rebuild } from "./tasks/rebuild.ts";

export const service = agentService("rescue", [rebuild]);
