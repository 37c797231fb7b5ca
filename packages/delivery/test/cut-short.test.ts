import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@floorforge/testkit/scratch";
import { execaSync } from "execa";
import { expect, test, vi } from "vitest";
import { documentPath } from "../src/documents/place.ts";
import { newFile } from "../src/files.ts";
import { deliverBundle } from "../src/project/bundle.ts";
import { outFolder, usableFolder } from "../src/project/folder.ts";

const git = (cwd: string, ...args: string[]) =>
  execaSync("git", ["-c", "user.name=A", "-c", "user.email=a@localhost", ...args], { cwd }).stdout;
const lines = (first: string, last: string) => `${first}\n2\n3\n4\n5\n${last}\n`;
const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

function put(folder: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Bundles of a build and of its fix, which changes, adds and deletes files, and turns a folder into one. */
function bundles() {
  const [trunk, out] = [scratchFolder(), scratchFolder()];
  git(trunk, "init", "--initial-branch=main");
  const bundle = (name: string, files: Record<string, string>) => {
    put(trunk, files);
    git(trunk, "add", "--all");
    git(trunk, "commit", "-m", name);
    git(trunk, "bundle", "create", join(out, name), "main");
    return join(out, name);
  };
  const built = bundle("built", { file: lines("broken", "end"), "old/gone": "x", "shape/inner": "x", same: "same" });
  for (const folder of ["old", "shape"]) rmSync(join(trunk, folder), { recursive: true });
  return { built, fixed: bundle("fixed", { file: lines("fixed", "end"), "new/added": "whole\n", shape: "a file" }) };
}

/**
 * What a kill would leave of the folder at each step of one delivery: a copy made as each git command starts, with the
 * lock that git would hold. In `checkout-index`, one file is half-written too.
 */
async function cutShortAtEachStep(bundle: string, folder: string): Promise<string[]> {
  const [bin, copies] = [scratchFolder(), scratchFolder()];
  put(bin, {
    git: `#!/bin/sh
echo >> ${bin}/steps
copy=${copies}/step-$(($(wc -l < ${bin}/steps)))
cp -a ${folder} $copy || exit
case "$*" in
  *checkout-index*) printf '${existsSync(folder) ? "fix" : "bro"}' > $copy/file ;;
  *read-tree*|*update-index*) [ "$GIT_INDEX_FILE" ] || : > $copy/.git/index.lock ;;
  *update-ref*) : > $copy/.git/HEAD.lock; : > $copy/.git/refs/heads/main.lock ;;
  *core.autocrlf*) : > $copy/.git/config.lock ;;
esac
exec ${execaSync("which", ["git"]).stdout} "$@"
`,
  });
  chmodSync(join(bin, "git"), 0o755);
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  await deliverBundle(bundle, folder, "g1").finally(vi.unstubAllEnvs);
  return readdirSync(copies).map((name) => join(copies, name));
}

test("a first delivery that is cut short at any step is finished by the next", async () => {
  const { built } = bundles();
  const folders = await cutShortAtEachStep(built, join(scratchFolder(), "out"));
  for (const folder of folders) {
    expect(usableFolder(folder, "g1")).toBe(folder);
    expect(await deliverBundle(built, folder, "g1")).toEqual({ outcome: "created" });
    expect([git(folder, "status", "--porcelain"), read(folder, "file")]).toEqual(["", lines("broken", "end")]);
  }
  expect(folders.length).toBeGreaterThan(10);
});

test("so is a fix, and the user's edits from before and after the cut are kept", async () => {
  const { built, fixed } = bundles();
  const edited = join(scratchFolder(), "out");
  await deliverBundle(built, edited, "g1");
  put(edited, { file: lines("broken", "mine"), staged: "mine" });
  git(edited, "add", "staged");
  const folders = await cutShortAtEachStep(fixed, edited);
  for (const folder of folders) {
    put(folder, { same: "later" });
    await deliverBundle(fixed, folder, "g1");
    expect(git(folder, "status", "--porcelain"), folder).toBe(" M file\n M same\nA  staged");
    expect(["file", "new/added", "shape"].map((path) => read(folder, path))).toEqual([
      lines("fixed", "mine"),
      "whole\n",
      "a file",
    ]);
    expect([git(folder, "log", "-1", "--format=%s"), existsSync(join(folder, "old"))]).toEqual(["fixed", false]);
  }
  expect(folders.length).toBeGreaterThan(20);
});

test("a fix never writes over a file that git ignores", async () => {
  const { built, fixed } = bundles();
  const folder = scratchFolder();
  await deliverBundle(built, folder, "g1");
  put(folder, { "new/added": "mine", ".git/info/exclude": "new\n" });
  expect(await deliverBundle(fixed, folder, "g1")).toMatchObject({ outcome: "branched" });
  expect(read(folder, "new/added")).toBe("mine");
});

test.each([
  ["a folder", outFolder],
  ["a file", newFile],
  ["a document", (path: string) => documentPath(path, "A task")],
])("%s that could never be written is refused beforehand", (_, check) => {
  const dir = scratchFolder();
  symlinkSync(join(dir, "nowhere"), join(dir, "dangling"));
  symlinkSync("loop", join(dir, "loop"));
  for (const path of ["dangling", "dangling/below", "loop"])
    expect(() => check(join(dir, path))).toThrow("leads nowhere");
  for (const path of ["é".repeat(300), `new/${"n".repeat(300)}/below`, `${"n/".repeat(3000)}n`])
    expect(() => check(join(dir, path))).toThrow("name too long");
  expect(check(join(dir, "new", "fine"))).toBe(join(dir, "new", "fine"));
});
