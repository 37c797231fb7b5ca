import { defineTask, describePlan, filesSection, notes, READ_TOOLS, section } from "@floorforge/agent";
import { bulleted, InputError, outlineOf, PlannedFloor, planProblems } from "@floorforge/contracts";
import { z } from "zod";

export const steer = defineTask({
  name: "elira.steer",
  prompts: [new URL("./steer.md", import.meta.url)],
  turnLimit: 20,
  tools: () => READ_TOOLS,
  start: ({ trunk }) => trunk,
  async brief(context) {
    const { plan, premises, trunk, floors, heard } = context.stage.input;
    const standing = floors.map(({ id, status, landed }) => `${id}: ${status}; it has ${landed ? "" : "not "}landed`);
    return {
      shared: [
        ...(await notes(context, premises)),
        section("The plan", describePlan(await context.goal.artifacts.plan(plan))),
      ],
      own: [
        await filesSection(context, trunk.commit),
        section("The floors", bulleted(standing)),
        section("What to do", `Rule on the user's messages from number ${heard + 1} on.`),
      ],
    };
  },
  submission: z.object({
    decision: z.string().trim().min(1).describe("For the user: what changes, and what stays."),
    floors: z.array(PlannedFloor).default([]).describe("Only those that are new, or planned again."),
    dropped: z.array(z.string()).default([]).describe("The ids of floors that are no longer wanted."),
    summary: z.string().nullable().default(null).describe("The plan's new summary; null keeps it."),
  }),
  async accept({ decision, floors, dropped, summary }, { context: { goal, stage } }) {
    const touched = [...floors.map(({ id }) => id), ...dropped];
    const fixed = stage.input.floors.find(({ id, landed }) => landed && touched.includes(id));
    if (fixed) throw new InputError(`${fixed.id} has landed, so it stays. Add a follow-up floor under a new id.`);
    const twice = touched.find((id, index) => touched.indexOf(id) < index);
    if (twice) throw new InputError(`${twice} is named twice.`);
    const before = await goal.artifacts.plan(stage.input.plan);
    const kept = before.floors
      .filter(({ id }) => !dropped.includes(id))
      .map((old) => floors.find(({ id }) => id === old.id) ?? old);
    const plan = { ...before, summary: summary ?? before.summary, floors: [...new Set([...kept, ...floors])] };
    const problems = planProblems(
      plan,
      kept.filter((floor) => !floors.includes(floor)).map(({ id }) => id),
    );
    if (problems.length > 0) throw new InputError(problems.join(" "));
    return { summary: decision, plan: await goal.artifacts.putJson(plan), changed: outlineOf({ floors }), dropped };
  },
});
