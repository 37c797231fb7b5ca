import { type SkillProvenance, type SkillReport, testOf } from "@floorforge/contracts";
import type { SkillVerdict } from "@floorforge/verification";
import type { CommonOptions } from "../command.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { paint, printableLine, printResult } from "../terminal/output.ts";
import { failureLines, signatureBadge, testBadge, warningLines } from "./lines.ts";

const SHOWN_PROBLEMS = 50;

function originLine({ forgedAt, models, replayed, origin }: SkillProvenance): string {
  const version = origin.claudeCodeVersion ? ` ${origin.claudeCodeVersion}` : "";
  const writer = replayed ? "from a recording" : `by ${models.join(", ")}`;
  return printableLine(`${forgedAt} ${writer}, for ${origin.harness}${version}`);
}

const rerunLines = (report: SkillReport | undefined) =>
  report
    ? [`Rerun:      ${testBadge(testOf(report))} in ${report.sandbox.backend}`, ...failureLines(report.traces)]
    : [`Rerun:      ${paint("red", "NOT RUN")}: the script or the task is missing`];

export function reportSkill(
  subject: { id: string } | { folder: string },
  { details: { provenance, report }, ...verdict }: SkillVerdict,
  options: CommonOptions & { rerun?: boolean },
): ExitStatus {
  const { valid, test, signature, warnings } = verdict;
  const vouched = signature.state === "valid";
  printResult(options, { ...subject, ...verdict }, [
    `${valid ? paint("green", "VALID") : paint("red", "INVALID")}  ${printableLine(Object.values(subject).join(), 1000)}`,
    `Test:       ${test ? testBadge(test) : "no record"}${test?.passed && !vouched ? ", but no valid signature vouches for that" : ""}`,
    ...failureLines(provenance?.traces ?? []),
    `Signature:  ${signatureBadge(signature)}${vouched ? ` by the key ${signature.signer?.slice(0, 16)}` : ""}`,
    ...signature.problems.slice(0, SHOWN_PROBLEMS).map((problem) => `  ${printableLine(problem, 1000)}`),
    ...(signature.state === "untrusted" ? ["  To accept it, add the signer's key with `floorforge trust FILE`."] : []),
    ...(vouched && provenance ? [`Forged:     ${originLine(provenance)}`] : []),
    ...(options.rerun ? rerunLines(report) : []),
    ...warningLines(warnings),
  ]);
  return valid ? EXIT.ok : EXIT.failed;
}
