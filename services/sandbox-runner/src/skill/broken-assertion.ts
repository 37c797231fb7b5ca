import { oneLine, type SkillReport, type SkillTask, type SkillTrace } from "@floorforge/contracts";

// Bash starts these with the name that the assertion runs under, which a shell inside it does not have.
const SYNTAX_ERROR = /^assertion: -c: (line \d+: .*)/m;
const NO_PROGRAM = /^assertion: (line \d+: (\S+): command not found)/m;

function faultIn({ assertion }: SkillTrace, words: string[]): string | undefined {
  if (assertion?.exitCode === 2) return SYNTAX_ERROR.exec(assertion.output)?.[1];
  if (assertion?.exitCode !== 127) return undefined;
  const [, fault, program = ""] = NO_PROGRAM.exec(assertion.output) ?? [];
  // Any other name came from the script's output, which can be repaired.
  return words.includes(program) ? fault : undefined;
}

/** Why the assertion itself could not run on any example. No repair of the script would help. */
export function brokenAssertion({ expected_assert }: SkillTask, { traces }: SkillReport): string | undefined {
  const words = expected_assert.split(/[\s;&|()`]+/);
  const faults = traces.map((trace) => faultIn(trace, words));
  return faults[0] && faults.every(Boolean) ? oneLine(faults[0]) : undefined;
}
