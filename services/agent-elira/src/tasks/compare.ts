import { defineTask, notes } from "@floorforge/agent";
import { Approach } from "@floorforge/contracts";
import { z } from "zod";

export const compare = defineTask({
  name: "elira.compare",
  prompts: [new URL("./compare.md", import.meta.url)],
  turnLimit: 4,
  tools: () => [],
  start: ({ start }) => start,
  async brief(context) {
    const { premises, blueprints } = context.stage.input;
    const offered = blueprints.map(({ approach, note }) => ({ title: `The ${approach} blueprint`, artifact: note }));
    return { shared: await notes(context, premises), own: await notes(context, offered) };
  },
  submission: z.object({
    recommended: Approach.nullable().default(null).describe("Null only when nothing tells them apart."),
    why: z.string().describe("Two to four sentences for the user."),
  }),
  accept: async (submitted) => submitted,
});
