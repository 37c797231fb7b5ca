import type { IncomingHttpHeaders } from "node:http";
import { ANTHROPIC_STOPS } from "./anthropic.ts";
import {
  type Dialect,
  demand,
  type Exchange,
  type Item,
  type Prompt,
  type Reply,
  type Stop,
  tokensIn,
  type Usage,
} from "./dialect.ts";
import { withRequiredNulls } from "./schemas.ts";

export type ModelCall = {
  goal: string;
  task: string;
  floor: string | undefined;
  stage: string;
  /** Numbers the stages of one task on one floor, from 1. */
  attempt: number;
  /** Numbers the requests of one stage, retries included, from 1. */
  nth: number;
  /** How many of this stage's replies the history holds, from 0. */
  turn: number;
  model: string;
  tools: string[];
  /** The system prompt and the whole history. */
  text: string;
  /** Every tool result in the history. */
  results: string;
  /** The request as it was sent. */
  body: unknown;
  headers?: IncomingHttpHeaders;
  prompt: Prompt;
  at: number;
  /** Aborts when the client goes away unanswered. */
  signal: AbortSignal;
  /** Set once the call has been answered. */
  usage?: Usage;
};

export type ScriptedReply = {
  calls?: { name: string; input: unknown }[];
  text?: string;
  /** One of Floorforge's stop reasons, or a vendor's own word. "cut" ends the reply half way through its last call. */
  stop?: Stop | (string & {});
};

export type Answer =
  | ScriptedReply
  | { status: number; headers?: Record<string, string>; errorCode?: string; message?: string; body?: object }
  | { hang: true }
  /** The connection is cut before any answer. */
  | { drop: true }
  /** The stream begins, then ends early. */
  | { breakOff: true }
  /** The data of each event, sent as it is: for output that no well-made server gives. */
  | { events: unknown[] };

export type Script = (call: ModelCall) => Answer | Promise<Answer>;

const textOf = (item: Item): string => {
  if (item.kind !== "call") return item.text;
  const strings = (value: unknown): string[] =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);
  return [item.name, ...strings(item.input)].join("\n");
};

const repliesIn = ({ turns }: Prompt): number => turns.filter(({ role }) => role === "assistant").length;

/** What a stand-in has been asked, and each way in which its client broke the rules. */
export class CallLog {
  readonly calls: ModelCall[] = [];
  readonly violations: string[] = [];

  readonly of = (task: string, floor?: string): ModelCall[] =>
    this.calls.filter((call) => call.task === task && (floor === undefined || call.floor === floor));

  add(attribution: Record<string, string | undefined>, prompt: Prompt, body: unknown, signal: AbortSignal): ModelCall {
    const { goal, task, stage, floor } = attribution;
    demand(goal && task && stage, "x-forge-goal, x-forge-task and x-forge-stage are required");
    const siblings = this.calls.filter((call) => call.goal === goal && call.task === task && call.floor === floor);
    const sameStage = siblings.filter((call) => call.stage === stage);
    // A stage may take over an earlier stage's conversation, whose replies are not its own.
    const inherited = Math.min(repliesIn(prompt), ...sameStage.map((call) => repliesIn(call.prompt)));
    const items = prompt.turns.flatMap((turn) => turn.items);
    const call = {
      ...{ goal, task, floor, stage, body, prompt, signal },
      attempt: sameStage[0]?.attempt ?? new Set(siblings.map((other) => other.stage)).size + 1,
      nth: sameStage.length + 1,
      turn: repliesIn(prompt) - inherited,
      model: prompt.model,
      tools: prompt.tools.map(({ name }) => name),
      text: [prompt.system, ...items.map(textOf)].join("\n"),
      results: items.flatMap((item) => (item.kind === "result" ? [item.text] : [])).join("\n"),
      at: Date.now(),
    };
    this.calls.push(call);
    return call;
  }
}

/** Turns a script's reply into what is sent. Output tokens are estimated from size unless they are given. */
export function replyOf(
  { calls = [], text = "", stop = "done" }: ScriptedReply,
  { prompt, bill }: Pick<Exchange, "prompt" | "bill">,
  options: { number: number; stops: Dialect["stops"]; outputTokens?: number | undefined },
): Reply {
  const ours = (Object.keys(ANTHROPIC_STOPS) as Stop[]).find((name) => stop === name || stop === ANTHROPIC_STOPS[name]);
  const sent = calls.map(({ name, input: given }, i) => {
    const input = withRequiredNulls(given ?? {}, prompt.tools.find((tool) => tool.name === name)?.schema);
    const json = JSON.stringify(input);
    return { name, input, json: ours === "cut" && i === calls.length - 1 ? json.slice(0, json.length / 2) : json };
  });
  const output = Math.min(options.outputTokens ?? tokensIn([text, calls]), prompt.maxTokens);
  return {
    number: options.number,
    text,
    calls: sent,
    stop: (ours && options.stops[ours]) ?? stop,
    usage: { ...bill(), output },
  };
}

/** What a stream that breaks off had begun to say. */
export const UNFINISHED: ScriptedReply = { text: "Here is the first part of" };
