import type { Definition } from "../command.ts";
import { build } from "./build.ts";
import { doctor } from "./doctor.ts";
import { init } from "./init.ts";
import { serve } from "./serve.ts";
import { trust } from "./trust.ts";
import { verify } from "./verify.ts";

export const COMMAND_GROUPS: Record<string, Definition[]> = {
  "Start a goal:": [build],
  "Check a result:": [verify, trust],
  "Set up:": [init, doctor, serve],
};
