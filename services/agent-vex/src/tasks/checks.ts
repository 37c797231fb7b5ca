import {
  copySample,
  defineTask,
  EDIT_TOOLS,
  essentialSections,
  floorBrief,
  projectSections,
  READ_TOOLS,
  run,
  runWithoutChanges,
  section,
  settingsSections,
  writtenSections,
} from "@floorforge/agent";
import type { ChecksPurpose } from "@floorforge/contracts";
import { z } from "zod";
import { acceptChecks } from "../checks/accept.ts";
import { checkList, ShortCheck } from "../checks/shorthand.ts";

const OCCASIONS: Record<ChecksPurpose, string> = {
  first: "New checks",
  dispute: "An upheld dispute",
  complaint: "A complaint",
  conflict: "A conflict in test files",
  names: "Unmatched names",
  strengthen: "Weak checks",
};

export const checks = defineTask({
  name: "vex.checks",
  prompts: [new URL("./checks.md", import.meta.url)],
  turnLimit: 40,
  tools: ({ stage }) =>
    stage.input.purpose === "names" ? [...READ_TOOLS, runWithoutChanges] : [...EDIT_TOOLS, copySample, run],
  editsLocked: true,
  // The time allowance decides how many mutants are tried, and so the score.
  dependsOnTiming: ({ purpose }) => purpose === "strengthen",
  start: ({ start }) => start,
  brief(context) {
    const { base, start, purpose, essentials } = context.stage.input;
    const occasion = section("The occasion", OCCASIONS[purpose]);
    // In a repository, new tests often belong in the file that an earlier floor of the feature wrote.
    const since = context.order.kind === "feature" ? context.order.base : base;
    return floorBrief(
      context,
      projectSections(context, start),
      settingsSections(context, start.commit, essentials),
      essentialSections(context, start.commit, essentials),
      writtenSections(context, since, start, "tests"),
      occasion,
    );
  },
  submission: z.object({
    checks: checkList(ShortCheck),
    supportFiles: z
      .array(z.string())
      .default([])
      .describe("Files that the tests need and whose paths do not say test or fixture."),
    amendedChecks: z
      .array(ShortCheck.extend({ floor: z.string() }))
      .default([])
      .describe(
        "Replacements for earlier floors' checks, found by floor and criterion, when their commands or test names change.",
      ),
  }),
  accept: acceptChecks,
});
