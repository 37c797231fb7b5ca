import { serveMcp } from "@floorforge/mcp";
import { CALLER } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { PREVIEWER } from "../previewer.ts";
import { RUNNER } from "../runner.ts";

export default async function mcp(): Promise<ExitStatus> {
  serveMcp(CALLER, RUNNER, PREVIEWER);
  return EXIT.ok;
}
