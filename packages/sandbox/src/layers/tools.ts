import type { System } from "../backend.ts";
import { runStep } from "../box/step.ts";
import { ROOT, shellWord, TOOLS, TOOLS_FOLDER } from "../box/supervisor.ts";
import type { Context } from "../context.ts";
import { goOnline } from "../egress/online.ts";
import { RELAY_SCRIPT } from "../egress/relay.ts";
import type { StepResult } from "../types.ts";
import { saveOutput } from "./capture.ts";
import { type Layer, layerId } from "./store.ts";

/** conda's own solver and installer. As a wheel, it reaches any sandbox that has Python, whatever the host is. */
const RATTLER = "py-rattler==0.30.0";

/** It skips Python's own shutdown, which the library's threads sometimes abort once the work is done. */
const CALL = `import asyncio, os, sys, rattler
async def main():
    records = await rattler.solve(["conda-forge"], sys.argv[1:], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix="${TOOLS}", show_progress=False)
asyncio.run(main())
os._exit(0)`;

const installing = (tools: readonly string[]) =>
  `python3 -m venv /tmp/rattler && /tmp/rattler/bin/pip install --quiet ${RATTLER} && ` +
  `XDG_CACHE_HOME=/tmp/cache /tmp/rattler/bin/python -c ${shellWord(CALL)} ${tools.map(shellWord).join(" ")}`;

const TOOLCHAINS = new Set([
  ...["nodejs", "pnpm", "yarn", "python", "pip", "poetry", "uv", "ruby"],
  ...["go", "go-cgo", "go-nocgo", "rust", "openjdk", "maven", "gradle"],
]);

/** Whether a package is a language's own. Any other could bring a program that only has a package manager's name. */
export const isToolchain = (tool: string): boolean => TOOLCHAINS.has(tool.replace(/[=<>!~].*/, ""));

export class NoTools extends Error {
  readonly step: StepResult;

  constructor(tools: readonly string[], step: StepResult) {
    super(`conda-forge could not provide ${tools.join(", ")}. Name others in "tools", or [] for the sandbox's own.`);
    this.step = { ...step, output: `${step.output}\n${this.message}` };
  }
}

/** A layer with these tools. No project's file or command has touched it, so all projects share it. */
export async function toolsLayer(
  context: Context,
  system: System,
  { tools = [], signal }: { tools?: readonly string[] | undefined; signal: AbortSignal },
): Promise<Layer[]> {
  if (tools.length === 0) return [];
  const { pool, store, settings } = context;
  const command = installing(tools.toSorted());
  const layer = await store.ensure(layerId(system, command), system, signal, (archive) =>
    pool.use({ system, layers: [], relay: RELAY_SCRIPT }, signal, async (box) => {
      const env = await goOnline(box, context, { defaults: "any" }, () => {});
      const step = await runStep(box, { command, env, long: true }, settings.limits);
      if (step.exitCode !== 0) throw new NoTools(tools, step);
      await saveOutput(
        box,
        `chmod -R u+rwX,ug-s ${TOOLS} 2>/dev/null; tar -c -C ${ROOT} ${TOOLS_FOLDER}`,
        archive,
        settings.limits,
      );
      return { output: step.output, folders: [], files: [], lockFiles: [] };
    }),
  );
  return layer ? [layer] : [];
}
