import { createHash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

export type Schema = {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  [keyword: string]: unknown;
};

export type Tool = { name: string; description: string; schema: Schema; strict: boolean };

export type Item =
  | { kind: "text"; text: string }
  | { kind: "call"; id: string; name: string; input: unknown }
  | { kind: "result"; id: string; text: string; isError: boolean };

const SIGNATURES: Record<string, RegExp> = { "image/png": /^.PNG/, "image/jpeg": /^\xff\xd8/, "image/webp": /^RIFF/ };

/** An image stands in the prompt's text as its type and size. Vendors refuse one that is not what it is called. */
export function imageItem(mediaType: string, base64: string): Item {
  const bytes = Buffer.from(base64, "base64");
  demand(bytes.toString("base64") === base64, "an image is not plain base64");
  demand(SIGNATURES[mediaType]?.test(bytes.toString("latin1")), `an image is not ${mediaType}`);
  return { kind: "text", text: `[${mediaType} of ${bytes.length} bytes]` };
}

export function imageItemAt(url: string): Item {
  const [, mediaType = "", base64 = ""] = /^data:(.+?);base64,(.*)$/.exec(url) ?? [];
  return imageItem(mediaType, base64);
}

export type Turn = { role: "user" | "assistant"; items: Item[] };

/** A request, whichever API it came through. */
export type Prompt = { model: string; system: string; tools: Tool[]; turns: Turn[]; maxTokens: number };

export type Usage = { input: number; output: number; cacheRead: number; cacheWrite: number };

export type Stop = "done" | "cut" | "paused" | "window" | "refused" | "malformed";

/** `json` is the input as it is streamed, which stops half way in a reply that is cut off. */
export type ReplyCall = { name: string; input: unknown; json: string };

export type Reply = { number: number; text: string; calls: ReplyCall[]; stop: string; usage: Usage };

export type SentEvent = { event?: string; data: unknown };

export type Framing = { contentType: string; frame(event: SentEvent): string | Uint8Array };

export type Exchange = {
  prompt: Prompt;
  /** Given when the attribution does not travel in headers. */
  attribution?: Record<string, string | undefined>;
  /** Counts the input, and updates the prompt cache. */
  bill(): Omit<Usage, "output">;
  events(reply: Reply): SentEvent[];
};

/** One vendor's wire format and rules. */
export type Dialect = {
  /** The settings that point Floorforge at a stand-in. */
  env(url: string, apiKey: string): Record<string, string>;
  path: RegExp;
  /** The routes that answer a GET, at no cost. */
  lookUps: RegExp | undefined;
  keyOf(headers: IncomingHttpHeaders): unknown;
  /** The vendor's own words for each ending that it has. */
  stops: Partial<Record<Stop, string>>;
  error(status: number, message: string, errorCode: string | undefined): unknown;
  tooLong: string;
  /** The status for a wrong key, where that is not 401. */
  wrongKeyStatus?: number;
  /** How a stream is framed, where that is not as server-sent events. */
  framing?: Framing;
  /** Throws what the real API would answer 400 to. */
  read(body: unknown, path: string): Exchange;
};

export const MODEL_ROUTES = /\/models(\/[^/]+)?$/;

export function demand(rule: unknown, otherwise: string): asserts rule {
  if (!rule) throw new Error(otherwise);
}

export const tokensIn = (value: unknown): number => Math.ceil(JSON.stringify(value).length / 4);

export const fingerprint = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

export const bearer = (headers: IncomingHttpHeaders) => headers.authorization?.replace(/^Bearer /, "");

/** Streams arrive in pieces, so that a client that fails to join them is found out. */
export const halves = (text: string): string[] => {
  const middle = Math.ceil(text.length / 2);
  return [text.slice(0, middle), text.slice(middle)].filter(Boolean);
};

/** Joins neighbouring items of one role into turns. */
export function intoTurns(entries: Turn[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, items } of entries) {
    const last = turns.at(-1);
    if (last?.role === role) last.items.push(...items);
    else turns.push({ role, items: [...items] });
  }
  return turns;
}

/** The rules that all the APIs share: the user speaks last, and results pair off with the calls just before them. */
export function checkTurns(turns: Turn[]): void {
  demand(turns[0]?.role === "user" && turns.at(-1)?.role === "user", "the first and last messages must be the user's");
  for (const [i, { role, items }] of turns.entries()) {
    if (role === "assistant") continue;
    const asked = (turns[i - 1]?.items ?? []).flatMap((item) => (item.kind === "call" ? [item.id] : []));
    const answered = items.flatMap((item) => (item.kind === "result" ? [item.id] : []));
    demand(
      String(asked.sort()) === String(answered.sort()),
      `calls [${asked}] are followed by results for [${answered}]`,
    );
    demand(
      items.slice(0, answered.length).every(({ kind }) => kind === "result"),
      "tool results must come before any text",
    );
  }
}

/** The cache of vendors that need no breakpoints: the longest earlier request that this one continues is read. */
export function automaticCache(): (prompt: Prompt) => Omit<Usage, "output"> {
  const held = new Set<string>();
  return ({ model, system, tools, turns }) => {
    const upTo = (count: number) => [model, system, tools, turns.slice(0, count)];
    const hit = turns.findLastIndex((_, i) => held.has(fingerprint(upTo(i + 1))));
    held.add(fingerprint(upTo(turns.length)));
    const cacheRead = hit < 0 ? 0 : tokensIn(upTo(hit + 1));
    return { input: tokensIn(upTo(turns.length)) - cacheRead, cacheRead, cacheWrite: 0 };
  };
}
