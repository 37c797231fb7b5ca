import type { Linter } from "@floorforge/contracts";
import { z } from "zod";
import { nearest, type Project, readAs } from "./project.ts";
import { pythonLinters } from "./python-linters.ts";

const Manifest = z.object({ scripts: z.record(z.string(), z.string()).catch({}) });

const SCRIPTS = "[cm]?[jt]sx?|vue|svelte";
const CHECKING_SCRIPT = /^(lint|(format|fmt|prettier)[:-]check|check[:-](format|fmt))$/;
const REWRITES = /--(fix|write)\b/;

/** The formatters and linters that a project seems to use. The baseline shows which of them it does. */
export async function usualLinters(project: Project): Promise<Linter[]> {
  const tops = ["package.json", ...project.around.filter((path) => /^(\.\.\/)+package\.json$/.test(path))];
  const manifests = (await Promise.all(tops.map(project.read))).join("\n");
  const python = await pythonLinters(project);
  const node = (name: string, command: string, endings: string, formats = false) =>
    manifests.includes(`"${name}"`) && { command: `npx --no -- ${command} "$@"`, endings, formats };
  const venv = (name: string, flags: string, formats = false) =>
    python.has(name) && { command: `.venv/bin/${name} ${flags} "$@"`, endings: "pyi?", formats };
  const { scripts } = await readAs(project, "package.json", Manifest);
  return [
    node("prettier", "prettier --check", `${SCRIPTS}|json|s?css|md|ya?ml|html`, true),
    node("@biomejs/biome", "biome check --no-errors-on-unmatched", `${SCRIPTS}|jsonc?|css`),
    node("eslint", "eslint", SCRIPTS),
    venv("ruff", "format --check --force-exclude", true),
    venv("ruff", "check --no-fix --force-exclude"),
    venv("black", "--check --diff", true),
    venv("flake8", "--show-source"),
    nearest(project, "go.mod") && {
      command: 'gofmt -e "$@" >/dev/null && ! gofmt -d "$@" | grep .',
      endings: "go",
      formats: true,
    },
    nearest(project, "Cargo.toml") && { command: "cargo fmt --check" },
    /^lint:/m.test(await project.read("Makefile")) && { command: "make lint" },
    ...Object.entries(scripts).map(
      ([name, script]) => CHECKING_SCRIPT.test(name) && !REWRITES.test(script) && { command: `npm run ${name}` },
    ),
  ].filter((linter) => typeof linter === "object");
}
