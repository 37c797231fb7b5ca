import {
  defineTask,
  describeInterfaces,
  EDIT_TOOLS,
  newFileSections,
  notes,
  projectSections,
  run,
  section,
  settingsSections,
} from "@floorforge/agent";
import { z } from "zod";
import { checkList } from "../checks/shorthand.ts";
import { acceptExam, ExamCheck } from "../exam/accept.ts";

export const exam = defineTask({
  name: "vex.exam",
  prompts: [new URL("./exam.md", import.meta.url)],
  turnLimit: 40,
  tools: () => [...EDIT_TOOLS, run],
  editsLocked: true,
  start: ({ start }) => start,
  async brief(context) {
    const { plan, words, base, start, earlier, history } = context.stage.input;
    const [planned, said, project, past, ...files] = await Promise.all([
      context.goal.artifacts.plan(plan),
      notes(context, words),
      projectSections(context, start),
      notes(context, history),
      settingsSections(context, base.commit),
      ...[...earlier.slice(-1), start].map((written) => newFileSections(context, base, written)),
    ]);
    return {
      shared: [...said, section("The plan's public interfaces", describeInterfaces(planned))],
      own: [...project, ...files.flat(), ...past],
    };
  },
  submission: z.object({
    checks: checkList(ExamCheck),
    manual: z.array(z.string()).default([]).describe("The user's words that only a person can judge, as quotes."),
  }),
  accept: acceptExam,
});
