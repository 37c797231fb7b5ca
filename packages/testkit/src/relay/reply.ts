import { InputError, messageOf, parseInput } from "@floorforge/contracts";
import { Ajv } from "ajv";
import { z } from "zod";
import type { Tool } from "../model/dialect.ts";
import { withRequiredNulls } from "../model/schemas.ts";

const Calls = z.array(z.strictObject({ name: z.string(), input: z.looseObject({}).default({}) }));
const JsonReply = z.strictObject({ text: z.string().default(""), calls: Calls.default([]) });
export type Reply = z.infer<typeof JsonReply>;

export const REPLY_FORM = `A reply is any number of tool calls, run in order. Text before the first is said aloud.
  @@call TOOL {"json": "arguments"}   starts a call; the JSON may span lines, or be left out
  @@file FIELD                        the lines below are that argument, unescaped, with their last newline
  @@text FIELD                        the same, without the last newline
FIELD may be a path, such as files.0.content. Required arguments that may be null can be left out.
Write \\@@ for a line that really begins with @@call, @@file or @@text.
Plain JSON works too: {"text": "…", "calls": [{"name": "…", "input": {}}]}`;

function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${subject} is not valid JSON: ${messageOf(error)}`);
  }
}

function setField(input: Record<string, unknown>, path: string, value: string): void {
  const names = path.split(".");
  let holder = input;
  for (const [i, name] of names.entries()) {
    const next = names[i + 1];
    const existing = Object.hasOwn(holder, name) ? holder[name] : undefined;
    if (next === undefined ? existing : existing && typeof existing !== "object")
      throw new InputError(`${path} is given twice`);
    const inner = next === undefined ? value : (existing ?? (/^\d+$/.test(next) ? [] : {}));
    Object.defineProperty(holder, name, { value: inner, enumerable: true, writable: true, configurable: true });
    holder = inner as Record<string, unknown>;
  }
}

function parseMarked(source: string): Reply {
  const [said = "", ...sections] = source.split(/^(?=@@(?:call|file|text)\b)/m);
  if (said.startsWith("@@")) sections.unshift(said);
  const reply: Reply = { text: said.startsWith("@@") ? "" : said.trim(), calls: [] };
  for (const section of sections) {
    const [, marker, name, rest = ""] = /^@@(\w+)[ \t]+([\w.-]+)(.*)$/s.exec(section) ?? [];
    if (!name) throw new InputError(`"${section.split("\n")[0]}" is not a marker with a name`);
    if (marker === "call") {
      const input = rest.trim() ? parseJson(rest, `The input of ${name}`) : {};
      reply.calls.push({ name, input: parseInput(z.looseObject({}), input, name) });
      continue;
    }
    const call = reply.calls.at(-1);
    if (!call) throw new InputError(`@@${marker} ${name} comes before any @@call`);
    if (!/^[ \t]*(\n|$)/.test(rest))
      throw new InputError(`The value of @@${marker} ${name} must start on the next line`);
    const lines = rest.replace(/^[ \t]*\n?/, "").replace(/^\\(?=@@)/gm, "");
    setField(call.input, name, marker === "file" ? lines : lines.replace(/\n$/, ""));
  }
  return reply;
}

function parseReply(source: string): Reply {
  if (!/^\s*[{[]/.test(source) || /^@@call\b/m.test(source)) return parseMarked(source);
  const json = parseJson(source, "The reply");
  return parseInput(JsonReply, Array.isArray(json) ? { calls: json } : json, "The reply");
}

/** Reads a reply and holds it to the tools' schemas, as a vendor's strict mode would. Throws InputError. */
export function readReply(source: string, tools: Tool[]): Reply {
  const reply = parseReply(source.replaceAll("\r\n", "\n"));
  if (!reply.text && reply.calls.length === 0) throw new InputError("The reply is empty");
  const ajv = new Ajv({ strict: false, allErrors: true, validateFormats: false });
  const problems = reply.calls.flatMap(({ name, input }, i) => {
    const tool = tools.find((offered) => offered.name === name);
    if (!tool) return [`call ${i + 1}: there is no tool ${name}, only ${tools.map((one) => one.name).join(", ")}`];
    ajv.validate(tool.schema, withRequiredNulls(input, tool.schema));
    return (ajv.errors ?? []).map(({ instancePath, message, params }) =>
      [`call ${i + 1}: ${name}${instancePath}`, message, params.additionalProperty ?? params.allowedValues]
        .join(" ")
        .trim(),
    );
  });
  if (problems.length > 0) throw new InputError(problems.slice(0, 20).join("\n"));
  return reply;
}
