import type { SkillSignature, SkillTest, SkillTrace, SkillWarning } from "@floorforge/contracts";
import { failureOf } from "@floorforge/verification/failure";
import { paint, printableLine } from "../terminal/output.ts";

const SHOWN_FAILURES = 5;
const SIGNATURE_WORDS = { valid: "SIGNED", unsigned: "UNSIGNED", invalid: "BROKEN", untrusted: "UNTRUSTED" };

export const testBadge = ({ passed, examples, examplesPassed }: SkillTest): string =>
  paint(passed ? "green" : "red", `${passed ? "PASSED" : "FAILED"} ${examplesPassed}/${examples}`);

export const signatureBadge = ({ state }: SkillSignature): string =>
  paint(state === "valid" ? "green" : "red", SIGNATURE_WORDS[state]);

export const warningLines = (warnings: SkillWarning[]): string[] =>
  warnings.map(({ message }) => `${paint("yellow", "warning:")} ${printableLine(message)}`);

export function failureLines(traces: SkillTrace[]): string[] {
  const failures = traces.filter(({ passed }) => !passed).map(failureOf);
  const hidden = failures.length - SHOWN_FAILURES;
  return [...failures.slice(0, SHOWN_FAILURES), ...(hidden > 0 ? [`and ${hidden} more`] : [])].map(
    (line) => `  ${line}`,
  );
}
