import { readFile } from "node:fs/promises";
import type { Message, ModelId, ToolSpec, UserPart } from "@floorforge/models";
import { EMPTY_COMMIT } from "@floorforge/workspace";
import { z } from "zod";
import { attachedImages, attachmentSections, screenshotParts } from "../briefs/attachments.ts";
import { instructionSections } from "../briefs/instructions.ts";
import { guideSections } from "../briefs/repository.ts";
import { messageSections, sandboxSection, section } from "../briefs/sections.ts";
import { attachmentsFor, requireTeamsSight, toolsOf } from "./attachments.ts";
import { Conversation } from "./conversation.ts";
import { agentOf, chosenModel } from "./model-choice.ts";
import { record, type Session } from "./session.ts";
import { summarise } from "./summary.ts";

const TEAM_PROMPT = new URL("../prompts/team.md", import.meta.url);
const COMMON_PROMPT = new URL("../prompts/common.md", import.meta.url);
const FEATURE_PROMPT = new URL("../prompts/feature.md", import.meta.url);
const SUBMIT = "Ends your task with its result. Make it the last call of its reply.";

const promptFiles = new Map<string, Promise<string>>();
const schemas = new WeakMap<z.ZodType, Record<string, unknown>>();

function readPrompt(url: URL): Promise<string> {
  const text = promptFiles.get(url.href) ?? readFile(url, "utf8");
  promptFiles.set(url.href, text);
  return text;
}

function specOf(name: string, description: string, input: z.ZodType): ToolSpec {
  const schema = schemas.get(input) ?? z.toJSONSchema(input, { io: "input" });
  schemas.set(input, schema);
  return { name, description, schema };
}

const text = (sections: string[]): UserPart[] =>
  sections.length > 0 ? [{ type: "text", text: sections.join("\n\n") }] : [];

/** Writes the stage's first entry: a new conversation, or an earlier stage's with this one's news added. */
export async function openConversation(session: Session): Promise<void> {
  const { context, task } = session;
  const { input } = context.stage;
  requireTeamsSight(session);
  const attachments = attachmentsFor(session);
  const start = await task.start?.(input, context);
  // A task with no files, such as research on the web, is told nothing of the repository.
  const [{ shared, own: tasksOwn, screenshots }, attached, sandbox, standing, guides] = await Promise.all([
    task.brief(context),
    attachmentSections(context, attachments),
    sandboxSection(context),
    instructionSections(context, agentOf(session)),
    start ? guideSections(context) : [],
  ]);
  // With the stage's own part, since a conversation that goes on is given no other.
  const own = [...messageSections(context.stage), ...tasksOwn];
  const common = [
    section("The user's goal", context.order.text),
    ...attached,
    sandbox,
    ...standing,
    ...guides,
    ...shared,
  ].join("\n\n");
  const brief: UserPart[] = [
    ...attachedImages(attachments),
    { type: "text", text: common, shared: true },
    ...text(own),
    ...screenshotParts(screenshots),
  ];
  const snapshot = start ?? { commit: EMPTY_COMMIT, rules: null };

  const earlierId = task.continues?.(input);
  if (earlierId) {
    const earlier = new Conversation((await context.goal.artifacts.transcript(earlierId)).entries);
    earlier.add({ type: "said", text: own.join("\n\n") || "Go on." });
    return record(session, { type: "opened", ...earlier.pins, messages: earlier.messages, brief, snapshot });
  }
  const ofKind = ["feature", "prove"].includes(context.order.kind) ? [FEATURE_PROMPT] : [];
  const team = task.alone ? [] : [TEAM_PROMPT];
  const system = (await Promise.all([...team, COMMON_PROMPT, ...task.prompts, ...ofKind].map(readPrompt))).join("\n");
  const tools = toolsOf(session).map((tool) => specOf(tool.name, tool.description, tool.input));
  tools.push(specOf("submit", SUBMIT, task.submission));
  const model = chosenModel(session);
  return record(session, {
    type: "opened",
    model,
    system,
    tools,
    messages: [{ role: "user", parts: brief }],
    brief,
    snapshot,
  });
}

/** History cannot be shortened or given to another model, so this starts a new one from the brief and a summary. */
export function reopenConversation(session: Session, model: ModelId): Promise<void> {
  const { pins, brief, snapshot, entries } = session.conversation;
  const summary = summarise(entries, session.models.limits(model).contextTokens / 2);
  const messages: Message[] = [{ role: "user", parts: [...brief, ...text(summary)] }];
  return record(session, { type: "opened", ...pins, model, messages, brief, snapshot });
}
