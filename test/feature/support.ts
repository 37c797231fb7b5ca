import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const IDENTITY = ["-c", "user.name=A User", "-c", "user.email=user@example.com", "-c", "core.autocrlf=false"];

export const git = (folder, ...args) =>
  execFileSync("git", [...IDENTITY, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function commitAll(folder) {
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--message=Work");
}

export function repositoryWith(folder, files) {
  writeFiles(folder, files);
  git(folder, "init", "--quiet", "--initial-branch=main");
  commitAll(folder);
  return folder;
}
