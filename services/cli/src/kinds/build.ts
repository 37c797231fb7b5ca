import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Goal } from "@floorforge/contracts";
import type { Connection } from "../api/connect.ts";
import { defaultFolder, outFolder, usableFolder } from "../delivery/folder.ts";
import { type Delivery, deliverBundle } from "../delivery/repository.ts";
import { verdictLines } from "../documents/verdict-lines.ts";
import { destinationOf, rememberDestination } from "../goals/destination.ts";
import { newFile } from "../input/files.ts";
import { indented, shellWord } from "../terminal/format.ts";
import { printable } from "../terminal/output.ts";
import { keyLines, planLines } from "../terminal/plan-lines.ts";
import { askChoice, askText } from "../terminal/prompts.ts";
import { trustAdvice } from "../verify/gateway-keys.ts";
import type { Kind } from "./index.ts";

async function deliverPlan({ api, settings }: Connection, goal: Goal): Promise<string[]> {
  const plan = await api.plan(goal.id);
  const { out, planSaved } = destinationOf(settings.home, goal.id);
  const lines = ["", ...planLines(plan)];
  if (!out) return [...lines, `To save this plan: floorforge resume ${goal.id} --out plan.json`];
  // Once saved, the file is the user's to edit.
  if (planSaved !== out) {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, `${JSON.stringify({ goal: goal.text, ...plan }, null, 2)}\n`, { flag: "wx" });
    rememberDestination(settings.home, goal.id, { planSaved: out });
  }
  return [...lines, `The plan is saved. Edit it as you like, then: floorforge build --plan ${shellWord(out)}`];
}

function deliveryLines(folder: string, delivery: Delivery): string[] {
  if (delivery.outcome === "branched") {
    return [
      `The result conflicts with your work in ${folder}, which is untouched.`,
      `It is on the branch ${delivery.branch}. Commit your work, then: git merge ${delivery.branch}`,
    ];
  }
  const remark = { created: "", current: "", updated: " (updated)", merged: " (updated; your own edits are kept)" };
  return [`Folder: ${folder}${remark[delivery.outcome]}`];
}

async function deliverProject({ api, settings }: Connection, goal: Goal): Promise<string[]> {
  const wanted = destinationOf(settings.home, goal.id).out;
  const scratch = mkdtempSync(join(tmpdir(), "floorforge-"));
  try {
    const bundle = join(scratch, "trunk.bundle");
    await api.saveBundle(goal.id, bundle);
    const folder = usableFolder(wanted ?? defaultFolder(goal.slug), goal.id);
    rememberDestination(settings.home, goal.id, { out: folder });
    const delivery = await deliverBundle(bundle, folder, goal.id);
    return [
      "",
      ...(wanted && folder !== wanted ? [`${wanted} now holds other files, so the result is beside it.`] : []),
      ...deliveryLines(folder, delivery),
      ...(["met", "blocked"].includes(goal.status) ? [`Report: ${join(folder, ".forge", "report.md")}`] : []),
      ...(goal.howToRun ? ["To run it:", indented(`cd ${shellWord(folder)}\n${printable(goal.howToRun).trim()}`)] : []),
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const build: Kind = {
  proposal: async ({ api }, goal) => [...planLines(await api.plan(goal.id), process.stderr), ...verdictLines(goal)],

  async ask() {
    const choice = await askChoice("Build this plan?", {
      approve: "Yes, build it",
      feedback: "Ask for changes",
      leave: "Decide later",
    });
    if (choice !== "feedback") return choice === "approve" ? { approve: true } : undefined;
    const feedback = await askText("What should change?");
    return feedback ? { feedback } : undefined;
  },

  checkOut: (out, goal) => (goal.planOnly ? newFile(out) : outFolder(out, goal.id)),

  async deliver(connection, goal) {
    if (goal.planOnly) return goal.status === "met" ? deliverPlan(connection, goal) : [];
    const hasResult = goal.status === "blocked" || goal.floors.some(({ status }) => status === "live");
    if (!goal.trunk || !hasResult) return [];
    const blocked = goal.floors.find(({ status }) => status === "blocked");
    return [
      ...(await deliverProject(connection, goal)),
      ...keyLines(await connection.api.plan(goal.id)),
      ...(await trustAdvice(connection)),
      ...(blocked ? [`To try a blocked floor again: floorforge fix ${goal.id} ${blocked.id} ["a hint"]`] : []),
    ];
  },
};

export default build;
