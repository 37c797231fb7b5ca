import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { GitRules } from "@floorforge/contracts";
import type { Checkout } from "./checkout.ts";
import { askingGit } from "./git.ts";

const textOf = (file: string) =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";

/** The rules that git applies to the checkout, and that its committed files do not hold. */
export async function gitRulesOf({ top, head, prefix }: Checkout): Promise<GitRules | undefined> {
  const ask = askingGit(top);
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
  const [personal = usual, local = "", status = ""] = await Promise.all([
    ask("config", "--path", "--get", "core.excludesFile"),
    ask("rev-parse", "--git-path", "info/exclude"),
    ask("status", "--porcelain", "-z", "--no-renames", "-uall", "--ignored=matching", "--", ":(glob)**/.gitignore"),
  ]);
  // Later patterns win, and git ranks the repository's own file above the personal one.
  const patterns = [personal, local].flatMap((file) =>
    textOf(resolve(top, file))
      .replace(/^\ufeff/, "")
      .split("\n"),
  );
  const exclude = patterns.filter((line) => /^[^#\r]/.test(line)).join("\n");

  const files: Record<string, string> = {};
  const above = prefix
    .split("/")
    .slice(0, -1)
    .map((_, depth, names) => names.slice(0, depth));
  for (const path of above.flatMap((names) =>
    [".gitignore", ".gitattributes"].map((name) => [...names, name].join("/")),
  )) {
    const text = await ask("cat-file", "blob", `${head}:${path}`);
    if (text) files[path] = text;
  }
  for (const entry of status.split("\0")) {
    const [, path] = /^(?:\?\?|!!) ((?:.*\/)?\.gitignore)$/s.exec(entry) ?? [];
    if (path) files[path] = textOf(join(top, path));
  }
  return exclude || Object.keys(files).length > 0 ? { prefix, exclude, files } : undefined;
}
