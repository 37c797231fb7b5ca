import type { SkillTrace } from "@floorforge/contracts";
import { printableLine } from "@floorforge/delivery/printable";

/** An example that a skill failed, on one line. */
export function failureOf({ input, output, stderr, exitCode, assertion, stopped }: SkillTrace): string {
  const quoted = (text: string) => printableLine(JSON.stringify(text), 120);
  const said = printableLine(`${stderr} ${assertion?.output ?? ""}`, 200);
  const what = stopped ? printableLine(stopped) : `gave ${quoted(output)}, with exit status ${exitCode}`;
  return `${quoted(input)}: ${what}${said && ` (${said})`}`;
}
