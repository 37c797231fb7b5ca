import type { SkillWarning } from "@floorforge/contracts";
import { type Rig, runAssertion, runScript, type ScriptRun } from "./runs.ts";

const WEAK_ASSERTION: SkillWarning = {
  code: "weak-assertion",
  message: "The assertion is too weak: an empty script also satisfies it.",
};
const IGNORES_INPUT: SkillWarning = {
  code: "ignores-input",
  message: "The skill's output never depends on its input, so the assertion may be too weak.",
};

/** The examples may all have one right answer, as for a validator, so other inputs are tried before warning. */
const OTHER_INPUTS = ["", "Another input, 42!", "7"];

async function passesWithNoScript(rig: Rig): Promise<boolean> {
  const claims = rig.task.example_inputs.map((input) => ({ input, stdout: Buffer.alloc(0), exitCode: 0 }));
  return (await runAssertion(rig, claims)).every(({ exitCode }) => exitCode === 0);
}

async function ignoresInput(rig: Rig, script: Buffer, runs: ScriptRun[]): Promise<boolean> {
  const [first] = runs;
  const isSame = (run: ScriptRun) => run.exitCode === first?.exitCode && run.stdout.equals(first.stdout);
  if (!runs.every(isSame)) return false;
  for (const input of OTHER_INPUTS) if (!isSame(await runScript(rig, script, input))) return false;
  return true;
}

/** Reasons to doubt a test that passed. */
export async function warningsFor(rig: Rig, script: Buffer, runs: ScriptRun[]): Promise<SkillWarning[]> {
  return [
    ...((await passesWithNoScript(rig)) ? [WEAK_ASSERTION] : []),
    ...((await ignoresInput(rig, script, runs)) ? [IGNORES_INPUT] : []),
  ];
}
