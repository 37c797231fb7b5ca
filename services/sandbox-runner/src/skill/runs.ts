import { hash } from "node:crypto";
import { Readable } from "node:stream";
import type { SkillTask } from "@floorforge/contracts";
import { packFiles, type Sandbox, type SandboxFile, type Step, type StepResult } from "@floorforge/sandbox";
import { SCRIPT } from "@floorforge/skills";

/** What it takes to test a skill. */
export type Rig = { sandbox: Sandbox; signal: AbortSignal; task: SkillTask };

export type ScriptRun = { stdout: Buffer; stderr: string; exitCode: number; durationMs: number; stopped?: string };

/** What an assertion is given. */
export type Claim = { input: string; stdout: Buffer; exitCode: number };

// OUTPUT must fit in one variable, also as base64.
const MAX_OUTPUT_KB = 64;

// Both commands are constants: inputs, outputs and the assertion reach them only as variables.
// Standard output leaves through the report file, apart from standard error, and in base64 to keep every byte.
const RUN_SCRIPT = `set -o pipefail
env -u INPUT -u FORGE_REPORT ./${SCRIPT} "$INPUT" | head -c ${MAX_OUTPUT_KB * 1024 + 1} | base64 >"$FORGE_REPORT"`;
const RUN_ASSERTION = `{ OUTPUT=$(printf %s "$STDOUT" | base64 -d); } 2>/dev/null
exec env -u STDOUT -u ASSERTION -u FORGE_REPORT OUTPUT="$OUTPUT" bash -c -- "$ASSERTION" assertion`;

async function inFreshSandbox({ sandbox, signal, task }: Rig, files: SandboxFile[], steps: Step[]) {
  const archive = await packFiles(files);
  const tree = { id: hash("sha256", archive), tar: () => Readable.from([archive]) };
  const timed = steps.map((step) => ({ ...step, timeoutMs: task.timeout_seconds * 1000 }));
  return (await sandbox.run({ tree, layer: null, steps: timed, signal })).steps;
}

/** The script has a sandbox to itself, so it meets neither the assertion nor what an earlier example left. */
export async function runScript(rig: Rig, script: Buffer, input: string): Promise<ScriptRun> {
  const file: SandboxFile = { path: SCRIPT, mode: "100755", content: script };
  const [step] = await inFreshSandbox(rig, [file], [{ command: RUN_SCRIPT, env: { INPUT: input } }]);
  if (!step) throw new Error("The sandbox ran no step");
  const stdout = Buffer.from(step.report ?? "", "base64");
  const tooLong =
    stdout.length > MAX_OUTPUT_KB * 1024 ? `The output is over the limit of ${MAX_OUTPUT_KB} KB.` : undefined;
  const { output: stderr, exitCode, durationMs } = step;
  return { stdout, stderr, exitCode, durationMs, stopped: step.limit?.message ?? tooLong };
}

/** One result for each claim, from a sandbox that the script has never been in. */
export async function runAssertion(rig: Rig, claims: Claim[]): Promise<StepResult[]> {
  const steps = claims.map(({ input, stdout, exitCode }) => ({
    command: RUN_ASSERTION,
    env: { INPUT: input, STDOUT: stdout.toString("base64"), EXIT: `${exitCode}`, ASSERTION: rig.task.expected_assert },
  }));
  return steps.length > 0 ? inFreshSandbox(rig, [], steps) : [];
}
