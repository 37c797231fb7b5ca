import { defineTask, diffSections, projectSections, READ_TOOLS } from "@floorforge/agent";
import { CHANGE_FLOOR, FloorOutline, hasPhrase, Parting, Plan, titleOf } from "@floorforge/contracts";
import { z } from "zod";

const flowed = (text: string) => text.replace(/^> /gm, "").replace(/\s+/g, " ");

export const outline = defineTask({
  name: "elira.outline",
  prompts: [new URL("./outline.md", import.meta.url)],
  turnLimit: 8,
  tools: () => READ_TOOLS,
  start: ({ base, head }) => ({ ...base, commit: head }),
  async brief(context) {
    const { base, head } = context.stage.input;
    const after = { ...base, commit: head };
    const own = await Promise.all([projectSections(context, after), diffSections(context, "the change", base, after)]);
    return { shared: [], own: own.flat() };
  },
  submission: z.object({
    interfaces: z.string().describe("How the requested behaviour is reached: names and signatures only."),
    summary: z.string().describe("How this repository's tests are written and run."),
    refactor: z.boolean().default(false),
    partings: z.array(Parting).default([]).describe("Existing tests that the change rightly removes or renames."),
  }),
  async accept({ interfaces, summary, refactor, partings }, bench) {
    const { goal, order } = bench.context;
    const title = titleOf(order.text, 72);
    const description = "Someone else's change, which is to do what the user's words ask.";
    const floor = { id: CHANGE_FLOOR, title, description, interfaces, dependsOn: [], acceptance: [], refactor };
    const plan = Plan.parse({ ...(await bench.rules()).recipe, summary, floors: [floor] });
    // Words that the user never wrote excuse nothing.
    const said = (quote: string | null) =>
      quote?.trim() && hasPhrase(flowed(order.text), flowed(quote)) ? quote : null;
    return {
      plan: await goal.artifacts.putJson(plan),
      floor: FloorOutline.parse(floor),
      partings: partings.map((parting) => ({ ...parting, quote: said(parting.quote) })),
    };
  },
});
