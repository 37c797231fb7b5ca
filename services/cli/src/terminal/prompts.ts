import { isCancel, password, select, text } from "@clack/prompts";
import { printable, printableLine } from "./output.ts";

const output = process.stderr;

/** Each prompt gives undefined when the user backs out. */
const given = <T>(answer: T | symbol): T | undefined => (isCancel(answer) ? undefined : (answer as T));

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && output.isTTY);

/** `problem` says what is wrong with an answer, if anything. */
export async function askText(
  message: string,
  { initialValue, problem }: { initialValue?: string; problem?: (answer: string) => string | undefined } = {},
): Promise<string | undefined> {
  const validate = (answer = "") => problem?.(answer.trim());
  return given<string>(await text({ message: printable(message), initialValue, validate, output }))?.trim();
}

export async function askSecret(message: string): Promise<string | undefined> {
  const answer = await password({ message, output });
  return isCancel(answer) ? undefined : (answer ?? "").trim();
}

/** `labels` maps each choice to its words. */
export async function askChoice<T extends string>(message: string, labels: Record<T, string>): Promise<T | undefined> {
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label: printableLine(label) }));
  return given<string>(await select({ message: printable(message), options, output })) as T | undefined;
}
