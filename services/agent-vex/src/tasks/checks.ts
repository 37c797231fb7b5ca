import {
  copySample,
  defineTask,
  essentialSections,
  floorBrief,
  projectSections,
  READ_TOOLS,
  run,
  runWithoutChanges,
  section,
  testFileSections,
  WRITE_TOOLS,
} from "@floorforge/agent";
import { Check, type ChecksPurpose, FloorCheck } from "@floorforge/contracts";
import { z } from "zod";
import { acceptChecks } from "../checks/accept.ts";

const OCCASIONS: Record<ChecksPurpose, string> = {
  first: "New checks",
  dispute: "An upheld dispute",
  complaint: "A complaint",
  conflict: "A conflict in test files",
  names: "Unmatched names",
};

export const checks = defineTask({
  name: "vex.checks",
  prompts: [new URL("./checks.md", import.meta.url)],
  turnLimit: 40,
  tools: ({ stage }) =>
    stage.input.purpose === "names"
      ? [...READ_TOOLS, runWithoutChanges]
      : [...READ_TOOLS, ...WRITE_TOOLS, copySample, run],
  editsLocked: true,
  start: ({ start }) => start,
  brief(context) {
    const { base, start, purpose, essentials } = context.stage.input;
    const occasion = section("The occasion", OCCASIONS[purpose]);
    return floorBrief(
      context,
      projectSections(context, start),
      essentialSections(context, start.commit, essentials),
      testFileSections(context, base, start),
      occasion,
    );
  },
  submission: z.object({
    checks: z.array(Check).min(1).describe("This floor's checks."),
    supportFiles: z
      .array(z.string())
      .default([])
      .describe("Files that the tests need and whose paths do not say test or fixture."),
    amendedChecks: z
      .array(FloorCheck)
      .default([])
      .describe(
        "Replacements for earlier floors' checks, found by floor and criterion, when their commands or test names change.",
      ),
  }),
  accept: acceptChecks,
});
