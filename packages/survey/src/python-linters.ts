import { nearest, nearestText, type Project } from "./project.ts";

/** The Python formatters and linters that a project uses, each with a requirement for the version that it keeps to. */
export async function pythonLinters(project: Project): Promise<Map<string, string>> {
  const text = (...names: string[]) => Promise.all(names.map((name) => nearestText(project, name)));
  const [hooks = "", settings = ""] = await text(".pre-commit-config.yaml", "pyproject.toml");
  const locks = (await text("uv.lock", "poetry.lock")).join("\n");
  const found = ["ruff", "black", "flake8"].flatMap((name): [string, string][] => {
    // A hook frozen to a commit has its version in a comment.
    const hook = new RegExp(`repo:.*/${name}(?:-pre-commit(?:-mirror)?|\\.git)?["']?\\s+rev:(.*)`).exec(hooks)?.[1];
    const version =
      /\d+(\.\d+)+/.exec(hook ?? "")?.[0] ?? new RegExp(`^name = "${name}"\\nversion = "(.+)"`, "m").exec(locks)?.[1];
    const isUsed =
      hook !== undefined ||
      new RegExp(`id: ${name}\\s`).test(hooks) ||
      new RegExp(`^(\\[tool\\.${name}\\b|${name} *=)|["']${name}(\\[\\w+\\])? *[<>=~]|^ *["']${name}["']`, "m").test(
        settings,
      ) ||
      [`${name}.toml`, `.${name}.toml`, `.${name}`].some((file) => nearest(project, file));
    return isUsed ? [[name, version ? `${name}==${version}` : name]] : [];
  });
  return new Map(found);
}
