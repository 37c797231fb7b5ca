import { agentService } from "@floorforge/agent";
import { explore } from "./tasks/explore.ts";
import { library } from "./tasks/library.ts";
import { research } from "./tasks/research.ts";
import { survey } from "./tasks/survey.ts";

export const service = agentService("alba", [explore, research, library, survey]);
