import { printable, printableLine } from "./output.ts";

const output = process.stderr;

/** Slow to load, and most commands ask nothing. */
const clack = () => import("@clack/prompts");

/** Each prompt gives undefined when the user backs out. */
const given = async <T>(answer: T | symbol): Promise<T | undefined> =>
  (await clack()).isCancel(answer) ? undefined : (answer as T);

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && output.isTTY);

/** `problem` says what is wrong with an answer, if anything. */
export async function askText(
  message: string,
  { initialValue, problem }: { initialValue?: string; problem?: (answer: string) => string | undefined } = {},
): Promise<string | undefined> {
  const validate = (answer = "") => problem?.(answer.trim());
  const { text } = await clack();
  return (await given<string>(await text({ message: printable(message), initialValue, validate, output })))?.trim();
}

export async function askSecret(message: string): Promise<string | undefined> {
  const { isCancel, password } = await clack();
  const answer = await password({ message, output });
  return isCancel(answer) ? undefined : (answer ?? "").trim();
}

/** `labels` maps each choice to its words. */
export async function askChoice<T extends string>(message: string, labels: Record<T, string>): Promise<T | undefined> {
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label: printableLine(label) }));
  const { select } = await clack();
  return (await given<string>(await select({ message: printable(message), options, output }))) as T | undefined;
}
