import { acceptVerdict, defineTask, floorBrief, Verdict } from "@floorforge/agent";

export const gate1 = defineTask({
  name: "vex.gate1",
  prompts: [new URL("./gate1.md", import.meta.url)],
  turnLimit: 5,
  tools: () => [],
  brief: (context) => floorBrief(context),
  submission: Verdict,
  accept: (verdict, { context }) => acceptVerdict(verdict, context.goal.artifacts),
});
