import {
  asData,
  defineTask,
  describeInterfaces,
  fileSections,
  filesSection,
  notes,
  READ_TOOLS,
  runWithoutChanges,
  section,
} from "@floorforge/agent";
import { bulleted, InputError, sameCriterion } from "@floorforge/contracts";
import { z } from "zod";

export const triage = defineTask({
  name: "elira.triage",
  prompts: [new URL("./triage.md", import.meta.url)],
  turnLimit: 20,
  tools: () => [...READ_TOOLS, runWithoutChanges],
  start: ({ on }) => on,
  async brief(context) {
    const { artifacts } = context.goal;
    const { plan, words, on, failures, note } = context.stage.input;
    const { checks } = await artifacts.rules(on);
    const failed = checks.filter((check) => failures.some(({ criterion }) => criterion === check.criterion));
    const listed = failures.map(({ criterion, quote }) => `${criterion}\n  It quotes: ${JSON.stringify(quote)}`);
    return {
      shared: [
        ...(await notes(context, words)),
        section("The plan's public interfaces", describeInterfaces(await artifacts.plan(plan))),
      ],
      own: [
        await filesSection(context, on.commit),
        ...(await fileSections(context, on.commit, [...new Set(failed.flatMap(({ exam }) => exam?.files ?? []))])),
        asData("the exam's run", await artifacts.text(note)),
        section("The failed checks, by criterion", bulleted(listed)),
      ],
    };
  },
  submission: z.object({
    rulings: z.array(
      z.object({
        criterion: z.string().describe("The failed check's criterion, copied exactly."),
        fault: z.enum(["code", "exam"]),
        reason: z.string(),
      }),
    ),
  }),
  async accept({ rulings }, { context }) {
    if (rulings.some(({ fault, reason }) => fault === "exam" && !reason.trim()))
      throw new InputError("To overrule a check, give the reason: the user reads it.");
    return {
      rulings: context.stage.input.failures.flatMap(({ criterion, quote }) => {
        const ruling = rulings.find((given) => sameCriterion(given.criterion, criterion));
        return ruling ? { ...ruling, criterion, quote } : [];
      }),
    };
  },
});
