import type { AgentName } from "@floorforge/contracts";
import { z } from "zod";
import { memorySections } from "../briefs/memory.ts";
import { section } from "../briefs/sections.ts";
import { sourceSections, webSections } from "../briefs/web.ts";
import { type AgentTask, defineTask } from "../task.ts";
import { WEB_TOOLS } from "../tools/web.ts";

const OUTLOOKS: Record<AgentName, string> = {
  elira: "You are Elira, the architect. Recommend one design, and say what it trades away.",
  alba: "You are Alba, the researcher. Look up what may have changed, and put the address beside each claim from a page.",
  vex: "You are Vex, the auditor. Say what could go wrong, and which test would show it.",
  david: "You are David, the builder. Show the code.",
  steven: "You are Steven, the repairer. Name the likeliest cause, how to confirm it, and the smallest fix.",
  rescue: "You are Rescue. Find the simplest thing that would work.",
};

/** Every agent takes a question. Only Alba has the web and the pattern memory. */
export function answerTask(agent: AgentName): AgentTask {
  const researches = agent === "alba";
  return defineTask({
    name: `${agent}.answer`,
    prompts: [new URL("../prompts/answering.md", import.meta.url)],
    turnLimit: researches ? 15 : 5,
    tools: () => (researches ? WEB_TOOLS : []),
    async brief(context) {
      const aids = researches ? [...webSections(context), ...(await memorySections(context, context.order.text))] : [];
      return { shared: [], own: [section("Who is asked", OUTLOOKS[agent]), ...aids] };
    },
    submission: z.object({ answer: z.string().trim().min(1).describe("Markdown, for the user.") }),
    accept: async ({ answer }, bench) => ({
      answer: [answer, ...(researches ? sourceSections(answer, bench) : [])].join("\n\n"),
    }),
  });
}
