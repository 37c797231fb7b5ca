import { agentService } from "@floorforge/agent";
import { approve } from "./tasks/approve.ts";
import { dispute } from "./tasks/dispute.ts";
import { plan } from "./tasks/plan.ts";

export const service = agentService("elira", [plan, approve, dispute]);
