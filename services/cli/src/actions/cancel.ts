import { hasResult } from "@floorforge/client";
import { findGoal } from "@floorforge/delivery/destination";
import type { CommonOptions } from "../command.ts";
import { connect } from "../connect.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { NOT_YET_OBEYED, summaryLines } from "../terminal/goal-lines.ts";
import { printResult } from "../terminal/output.ts";

export default async function cancel(name: string, options: CommonOptions): Promise<ExitStatus> {
  const { api } = await connect();
  const found = await findGoal(api, name);
  const goal = found.status === "cancelled" ? found : await api.command(found.id, { name: "cancel" });
  const hasLiveFloors = goal.floors.some(({ status }) => status === "live");
  const salvage = hasLiveFloors ? [`To fetch the floors that are live: floorforge resume ${goal.id}`] : [];
  const wasFix = hasResult(goal.status);
  const lines = [...summaryLines(goal), ...(wasFix ? ["The fix is dropped, and the goal is as it was."] : salvage)];
  printResult(options, goal, wasFix || goal.status === "cancelled" ? lines : [NOT_YET_OBEYED]);
  return EXIT.ok;
}
