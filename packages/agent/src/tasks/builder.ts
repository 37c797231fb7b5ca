import { type BuilderTask, isTestFile } from "@floorforge/contracts";
import { z } from "zod";
import type { Bench } from "../bench.ts";
import { essentialSections } from "../briefs/essentials.ts";
import { settingsSections } from "../briefs/files.ts";
import { floorBrief, projectSections, writtenSections } from "../briefs/floor.ts";
import { section } from "../briefs/sections.ts";
import { type AgentTask, defineTask } from "../task.ts";
import { EDIT_TOOLS } from "../tools/read.ts";
import { setCommands } from "../tools/recipe.ts";
import { run } from "../tools/run.ts";

export const BUILDER_TOOLS = [...EDIT_TOOLS, run, setCommands];

const FRESH_START =
  "Two attempts have failed these checks, so their code is not in your workspace. Learn from the history what went " +
  "wrong, and build the floor anew. Another builder does so at the same time, and the checks choose.";

const Submission = z.object({
  summary: z.string().describe("What you changed, what you ran, and what still fails, if anything."),
  dispute: z
    .string()
    .nullable()
    .default(null)
    .describe("Null, unless a check is wrong: then which one, and the evidence."),
});

/** David, Steven and Rescue differ in their prompts and in where the workflow starts them. */
export function builderTask(name: BuilderTask, prompt: URL): AgentTask {
  return defineTask({
    name,
    prompts: [prompt, new URL("../prompts/building.md", import.meta.url)],
    turnLimit: 80,
    leastTokens: 8000,
    tools: () => BUILDER_TOOLS,
    start: ({ start }) => start,
    brief(context) {
      const { base, start, mayDispute, racing, essentials } = context.stage.input;
      const disputes = mayDispute ? [] : [section("Disputes", "No dispute is heard now. The checks stand.")];
      return floorBrief(
        context,
        projectSections(context, start),
        settingsSections(context, start.commit, essentials),
        essentialSections(context, start.commit, essentials),
        writtenSections(context, base, start, "code and tests"),
        disputes,
        racing ? section("A fresh start", FRESH_START) : [],
      );
    },
    submission: Submission,
    async accept({ summary, dispute }, bench) {
      const { artifacts } = bench.context.goal;
      if (name === "steven.fix") await lockNewTests(bench);
      const claim = dispute?.trim();
      return {
        candidate: bench.snapshot,
        note: await artifacts.put(summary),
        dispute: claim ? await artifacts.put(claim) : null,
      };
    },
  });
}

/** A regression test is no guard if the next builder can rewrite it. */
async function lockNewTests(bench: Bench<BuilderTask>): Promise<void> {
  const { repo, stage } = bench.context;
  const changed = await repo.changedPaths(stage.input.start.commit, bench.snapshot.commit);
  const added = changed.filter(({ path, status }) => status === "added" && isTestFile(path)).map(({ path }) => path);
  if (added.length === 0) return;
  const rules = await bench.rules();
  await bench.setRules({ ...rules, locked: [...rules.locked, ...added] });
}
