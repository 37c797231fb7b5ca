import { z } from "zod";
import { type Commands, inTurn, word } from "../commands.ts";
import { nearest, type Project, readAs } from "../project.ts";
import { pythonLinters } from "../python-linters.ts";

const Lists = z.record(z.string(), z.array(z.unknown())).catch({});
const PyProject = z.object({
  "build-system": z
    .object({ requires: z.array(z.string()) })
    .optional()
    .catch(undefined),
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), name: z.string().catch(""), "optional-dependencies": Lists })
    .optional(),
  "dependency-groups": Lists,
  tool: z.object({ poetry: z.unknown().optional() }).catch({}),
});

const PYTEST = '.venv/bin/python -m pytest --continue-on-collection-errors --junitxml="$FORGE_REPORT"';
const VENV = "python3 -m venv .venv";
const FOR_TESTS = /^(tests?|testing)$/;
const LISTS =
  /^((dev[-_]|tests?[-_])?requirements([-_.](dev|tests?|testing|base))?\.txt|requirements\/(base|tests?|testing)\.txt|tests?\/requirements\.txt)$/;

const manager = (name: string) =>
  `python3 -m venv ~/.managers && ~/.managers/bin/pip install --quiet ${name} && ~/.managers/bin/${name}`;

/** Those for tests, or else those for development. */
function testGroups(groups: Record<string, unknown>): string[] {
  const own = Object.keys(groups).filter((name) => FOR_TESTS.test(name));
  return own.length > 0 ? own : Object.keys(groups).filter((name) => name === "dev");
}

/** The plain requirements among those of an ini file's key, such as tox's `deps`. */
const listedUnder = (ini: string, section: string, key: string): string[] =>
  (
    new RegExp(`^\\[${section}\\]\\n(?:(?!\\[).*\\n)*?${key}[ \\t]*=(.*\\n(?:[ \\t].*\\n)*)`, "m").exec(
      `${ini}\n`,
    )?.[1] ?? ""
  )
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /^[\w.-]+(\[[\w,-]+\])?\s*([<>=!~][^:{}#]*)?$/.test(line));

/** setup.py cannot run without the source, so only a list that it spells out is taken. */
function spelledOut(script: string): string[] {
  const list = /\b(?:install_)?requires\s*=\s*\[((?:[^\]"']|"[^"]*"|'[^']*')*)\]/.exec(script)?.[1] ?? "";
  return [...list.matchAll(/(["'])(.+?)\1/g)].flatMap(([, , requirement]) => requirement ?? []);
}

export async function python(project: Project): Promise<Commands> {
  const commands = await forTests(project);
  const linters = [...(await pythonLinters(project)).values()];
  // The tests can do without them.
  const installing = linters.length > 0 && `{ .venv/bin/pip install --quiet ${linters.map(word).join(" ")} || true; }`;
  return { ...commands, setup: inTurn(commands.setup, installing) };
}

async function forTests(project: Project): Promise<Commands> {
  const { paths } = project;
  const settings = await readAs(project, "pyproject.toml", PyProject);
  const { project: own, "dependency-groups": groups } = settings;
  const isPackage = settings["build-system"] !== undefined || paths.includes("setup.py");
  // The editable install is offline, so setup fetches what builds it.
  const builders = isPackage ? [...(settings["build-system"]?.requires ?? ["setuptools"]), "wheel", "editables"] : [];
  const extras = testGroups(own?.["optional-dependencies"] ?? {});
  const pip = (requirements: string[]) => `.venv/bin/pip install ${["pytest", ...requirements].map(word).join(" ")}`;
  const ready = {
    prepare: isPackage ? ".venv/bin/pip install --quiet --no-build-isolation --no-deps --editable ." : "",
    test: `${!isPackage && paths.some((path) => path.startsWith("src/")) ? "PYTHONPATH=src " : ""}PATH="$PWD/.venv/bin:$PATH" ${PYTEST}`,
  };
  if (nearest(project, "uv.lock")) {
    const chosen = [
      ...extras.map((name) => ` --extra ${name}`),
      ...testGroups(groups).map((name) => ` --group ${name}`),
    ].join("");
    // A version that the source or git gives cannot be worked out here, so such a lock file is taken as it is.
    const sync = `sync --inexact --no-install-workspace --no-default-groups --python .venv/bin/python${chosen}`;
    const syncing = `{ ~/.managers/bin/uv ${sync} || ~/.managers/bin/uv ${sync} --frozen; }`;
    return {
      ...ready,
      setup: inTurn(
        VENV,
        'export UV_PROJECT_ENVIRONMENT="$PWD/.venv"',
        `${manager("uv")} --version`,
        syncing,
        pip(builders),
      ),
    };
  }
  if (settings.tool.poetry && (paths.includes("poetry.lock") || !own))
    return {
      ...ready,
      setup: inTurn(VENV, `${manager("poetry")} lock`, "~/.managers/bin/poetry install --no-root", pip(builders)),
    };

  const [tox, config, script] = await Promise.all(["tox.ini", "setup.cfg", "setup.py"].map(project.read));
  const lists = paths.filter((path) => LISTS.test(path));
  // A list may ask for the project itself with extras, as in `-e .[socks]`.
  const asked = (await Promise.all(lists.map(project.read))).join("\n").match(/(?<=^(-e +)?\.\[).+(?=\])/gm) ?? [];
  const grouped = [
    ...[...extras, ...asked.flatMap((names) => names.split(/ *, */))].flatMap(
      (name) => own?.["optional-dependencies"][name],
    ),
    ...testGroups(groups).flatMap((name) => groups[name]),
  ];
  const requirements = [
    ...builders,
    ...(own?.dependencies ?? []),
    // An extra that names the project itself would fetch the published one.
    ...grouped.filter((one) => typeof one === "string").filter((one) => !one.startsWith(`${own?.name}[`)),
    ...listedUnder(tox ?? "", "testenv", "deps"),
    ...listedUnder(config ?? "", "options", "install_requires"),
    ...spelledOut(script ?? ""),
  ];
  const withoutItself = lists.length > 0 && isPackage && `sed -i -E '/^(-e +)?\\.(\\[|\\s*$)/d' ${lists.join(" ")}`;
  return {
    ...ready,
    setup: inTurn(VENV, withoutItself, pip([...new Set(requirements), ...lists.flatMap((list) => ["-r", list])])),
  };
}
