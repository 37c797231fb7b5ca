import { isTestFile } from "@floorforge/contracts";
import type { Repository } from "@floorforge/workspace";
import { z } from "zod";

export type Commands = { setup: string; setupInputs: string[]; test: string };

const NONE: Commands = { setup: "", setupInputs: [], test: "" };
const NODE_TEST =
  'node --test --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination="$FORGE_REPORT"';
const PYTEST = '-m pytest --continue-on-collection-errors --junitxml="$FORGE_REPORT"';

const Names = z.record(z.string(), z.string()).default({});
const Manifest = z.object({ scripts: Names, dependencies: Names, devDependencies: Names });

/** What usually sets up and tests a project with these files. Alba starts from it, and the baseline tries it. */
export async function usualCommands(repo: Repository, commit: string): Promise<Commands> {
  const paths = (await repo.list(commit)).map(({ path }) => path);
  const tests = paths.filter(isTestFile);
  const hasTests = (ending: RegExp) => tests.some((path) => ending.test(path));
  const manifest = await repo.read(commit, "package.json");
  if (hasTests(/\.py$/) && !(manifest && hasTests(/\.[cm]?[jt]sx?$/))) return python(paths);
  if (paths.includes("go.mod")) return go(hasTests(/_test\.go$/));
  const nodeTest = hasTests(/[./]test\.[cm]?js$|^test\/.*\.[cm]?js$/) ? NODE_TEST : "";
  return manifest ? node(manifest, nodeTest) : { ...NONE, test: nodeTest };
}

function node(file: Buffer, withoutScript: string): Commands {
  const setup = { setup: "npm install", setupInputs: ["package.json", "package-lock.json", ".npmrc"] };
  let manifest: z.infer<typeof Manifest>;
  try {
    manifest = Manifest.parse(JSON.parse(new TextDecoder().decode(file)));
  } catch {
    // npm will say what is wrong with it.
    return { ...setup, test: "npm test" };
  }
  const script = manifest.scripts.test ?? "";
  const needsSetup = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0;
  const test = script === "" || script.includes("no test specified") ? withoutScript : reporting(script);
  return { ...NONE, ...(needsSetup && setup), test };
}

function reporting(script: string): string {
  if (/^node --test( [^&|;]*)?$/.test(script)) return script.replace("node --test", () => NODE_TEST);
  if (/^vitest( run)?$/.test(script))
    return 'npx vitest run --reporter=default --reporter=junit --outputFile.junit="$FORGE_REPORT"';
  if (/^mocha\b[^&|;]*$/.test(script)) return 'npm test -- --reporter xunit --reporter-option output="$FORGE_REPORT"';
  return "npm test";
}

function python(paths: string[]): Commands {
  const lists = paths.filter((path) => /^requirements[\w.-]*\.txt$/.test(path));
  return {
    setup: `python3 -m venv .venv && .venv/bin/pip install pytest${lists.map((list) => ` -r ${list}`).join("")}`,
    setupInputs: ["requirements*.txt"],
    test: `${paths.some((path) => path.startsWith("src/")) ? "PYTHONPATH=src " : ""}.venv/bin/python ${PYTEST}`,
  };
}

const go = (hasTests: boolean): Commands => ({
  setup: 'go mod download all && GOBIN="$PWD/.bin" go install gotest.tools/gotestsum@v1.13.0',
  setupInputs: ["go.mod", "go.sum"],
  test: hasTests ? '.bin/gotestsum --junitfile "$FORGE_REPORT" -- ./...' : "",
});
