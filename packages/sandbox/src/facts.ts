import { runStep } from "./box/step.ts";
import type { Context } from "./context.ts";
import { describeLimits } from "./limits.ts";
import type { SandboxFacts } from "./types.ts";

/** Each tool with a command that prints its version. npm's and Java's are read from files, as they are slow to start. */
const VERSION_COMMANDS = {
  node: "node --version",
  npm: `grep '"version"' "$(dirname "$(readlink -f "$(command -v npm)")")/../package.json"`,
  javac: `grep ^JAVA_VERSION= "$(dirname "$(readlink -f "$(command -v javac)")")/../release"`,
  python3: "python3 --version",
  go: "go version",
  ...Object.fromEntries(
    ["gcc", "g++", "make", "git", "curl", "bash", "cargo", "ruby", "php"].map((name) => [name, `${name} --version`]),
  ),
};

const SURVEY = Object.entries(VERSION_COMMANDS)
  .map(([name, command]) => `command -v ${name} >/dev/null && echo "${name}" $(${command} 2>/dev/null | head -n 1)`)
  .join("\n");

export async function gatherFacts({ backend, pool, settings }: Context, signal: AbortSignal): Promise<SandboxFacts> {
  const system = await backend.system({});
  const spec = { system, layers: [] };
  const { output } = await pool.use(spec, signal, (box) => runStep(box, { command: SURVEY }, settings.limits));
  pool.prepare(spec);
  return {
    backend: backend.name,
    image: system.description,
    tools: [...output.matchAll(/^(\S+) .*?(\d+\.\d+(?:\.\d+)?)/gm)].map(([, name, version]) => `${name} ${version}`),
    limits: describeLimits(backend.name, settings.limits),
  };
}
