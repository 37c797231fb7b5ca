import { stripVTControlCharacters, styleText } from "node:util";
import type { CommonOptions } from "../command.ts";

export type Style = Parameters<typeof styleText>[0];

/** Colours text, unless the stream is no terminal or NO_COLOR is set. */
export const paint = (style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string =>
  styleText(style, text, { stream });

/** Text from a model or a command, without anything that a terminal would obey. Lines and tabs stay. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");

/** The same, on one line. */
export function printableLine(text: string, limit = 300): string {
  const characters = [
    ...printable(text.slice(0, limit * 8))
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : characters.join("");
}

/** Progress and advice go to standard error, which leaves standard output to results. */
export const note = (text: string): void => void process.stderr.write(`${text}\n`);

export const warn = (text: string): void =>
  note(`${paint("yellow", "warning:", process.stderr)} ${printableLine(text, 1000)}`);

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON escapes only the first 32 control characters by itself, and a terminal obeys others too. */
export const printJson = (value: unknown): void =>
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped));

/** A command's result: the value with --json, and otherwise the lines. */
export function printResult({ json }: CommonOptions, value: unknown, lines: string[]): void {
  if (json) printJson(value);
  else print(lines.join("\n"));
}
