import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";

const ROOT = join(import.meta.dirname, "../..");

/**
 * Runs the steps of action.yml as a runner runs a composite action's, up to the first that fails.
 * Its `sudo` only says what it was asked, so the test installs nothing.
 */
export async function runAction({ scratch, workspace, env, github, inputs }) {
  const action = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
  const context = { github, inputs: {} };
  const expand = (text) =>
    text.replace(/\$\{\{ (\w+)\.(\w+) \}\}/g, (whole, group, name) => {
      if (context[group]?.[name] === undefined) throw new Error(`A runner has no ${whole}`);
      return context[group][name];
    });
  for (const [name, input] of Object.entries(action.inputs))
    context.inputs[name] = inputs[name] ?? expand(input.default);

  const bin = mkdtempSync(join(scratch, "runner"));
  writeFileSync(join(bin, "sudo"), '#!/bin/sh\necho "sudo $*"\ncat >/dev/null\n', { mode: 0o755 });
  let log = "";
  for (const step of action.runs.steps) {
    const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]));
    const variables = { ...env, PATH: bin + delimiter + env.PATH, GITHUB_ACTION_PATH: ROOT, ...own };
    const options = { cwd: workspace, env: variables, extendEnv: false, reject: false, stdin: "ignore", all: true };
    const shell = ["--noprofile", "--norc", "-eo", "pipefail", "-c", expand(step.run)];
    const { exitCode, all } = await execa(step.shell, shell, options);
    log += `${all}\n`;
    if (exitCode !== 0) return { code: exitCode, log };
  }
  return { code: 0, log };
}
