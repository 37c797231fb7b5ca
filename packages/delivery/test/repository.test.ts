import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openChange } from "../src/repository/change.ts";
import { identityOf, openCheckout, uncommittedPaths } from "../src/repository/checkout.ts";
import { packCheckout } from "../src/repository/pack.ts";
import { readProjectSettings } from "../src/repository/settings.ts";
import { commitEdits } from "../src/uncommitted.ts";

const root = mkdtempSync(join(tmpdir(), "repository: test "));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const folder = () => mkdtempSync(join(root, "f"));
const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Ann", "-c", "user.email=ann@example.com", ...args], { cwd, encoding: "utf8" });

function write(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

function repository(...commits) {
  const dir = folder();
  git(dir, "init", "-q");
  for (const files of commits) {
    git(write(dir, files), "add", ".");
    git(dir, "commit", "-qm", "Private words");
  }
  return dir;
}

/** The packed commit's paths, and the text of every object in the pack. */
async function packed(dir) {
  const { commit, file } = await packCheckout(await openCheckout(dir), folder());
  const receiver = repository();
  execFileSync("git", ["index-pack", "--stdin", "--strict"], { cwd: receiver, input: readFileSync(file) });
  return {
    paths: git(receiver, "ls-tree", "-r", "--name-only", commit).trim().split("\n"),
    everything: git(receiver, "cat-file", "--batch", "--batch-all-objects"),
  };
}

test("only HEAD's files are packed, and the repository is left as it was", async () => {
  const dir = repository({ ".gitignore": ".env\n", "a.txt": "an old secret\n" }, { "a.txt": "today\n" });
  write(dir, { ".env": "an ignored secret", "a.txt": "an unsaved secret", "new file.txt": "an untracked secret" });
  utimesSync(join(dir, ".gitignore"), 1, 1);
  const state = () => [readFileSync(join(dir, ".git/index")), git(dir, "count-objects"), git(dir, "for-each-ref")];
  const before = state();

  const { paths, everything } = await packed(dir);
  expect(paths).toEqual([".gitignore", "a.txt"]);
  expect(everything).toContain("today");
  expect(everything).not.toMatch(/secret|Private words|Ann/);
  expect(await uncommittedPaths(await openCheckout(dir))).toEqual(["a.txt", "new file.txt"]);
  expect(state()).toEqual(before);
});

test("a subfolder of a shallow clone is packed alone", async () => {
  const origin = repository({ "web/a.txt": "other" }, { "api é/src/b.txt": "mine" });
  const clone = folder();
  git(clone, "clone", "-q", "--depth=1", `file://${origin}`, ".");
  write(clone, { "web/a.txt": "edited" });
  const dir = join(clone, "api é");
  expect((await packed(dir)).paths).toEqual(["src/b.txt"]);
  expect(await openCheckout(dir)).toMatchObject({ prefix: "api é/" });
  expect(await uncommittedPaths(await openCheckout(dir))).toEqual([]);
});

test("an identity outlasts commits and the form of an address, and tells folders apart", async () => {
  const dir = repository({ "api/a.txt": "1" });
  const identity = async (path = dir) => identityOf(await openCheckout(path));
  const first = await identity();
  git(dir, "commit", "-q", "--allow-empty", "-m", "More");
  expect(await identity()).toBe(first);
  expect(await identity(join(dir, "api"))).not.toBe(first);
  git(dir, "remote", "add", "origin", "git@example.com:Ann/shop.git");
  const overSsh = await identity();
  git(dir, "remote", "set-url", "origin", "https://ann:token@example.com/ann/shop/");
  expect(await identity()).toBe(overSsh);
  git(dir, "remote", "set-url", "origin", "https://example.com/ann/blog");
  expect(await identity()).not.toBe(overSsh);
});

test("a folder with nothing to upload says why", async () => {
  await expect(openCheckout(folder())).rejects.toThrow("is not in a git repository");
  await expect(openCheckout(repository())).rejects.toThrow("has no commit yet");
  await expect(openCheckout(join(root, "absent"))).rejects.toThrow("is not a folder");
  const dir = write(repository({ "a.txt": "1" }), { "new/b.txt": "2" });
  await expect(openCheckout(join(dir, "new"))).rejects.toThrow("is committed");
});

test("settings are read as editors save them, and a wrong field is named", async () => {
  const read = (files) => readProjectSettings(write(folder(), files));
  expect(await read({})).toEqual({ version: 1 });
  expect(await read({ "Floorforge.JSON": '\ufeff{\r\n"test": "make"\r\n}' })).toEqual({ version: 1, test: "make" });
  await expect(read({ "floorforge.json": '{"tests": "make"}' })).rejects.toThrow('"tests" (did you mean "test"?)');
  await expect(read({ "floorforge.json": '{"test": "make",\n"test": ""}' })).rejects.toThrow(
    'line 2 repeats the key "test"',
  );
  const written = '{"$schema": "x", "test": "a\\r\\nb", "env": {"PORT": 80, "PYTHON": 3.10, "CI": true, "test": ""}}';
  expect(await read({ "floorforge.json": written })).toMatchObject({
    test: "a\nb",
    env: { PORT: "80", PYTHON: "3.10", CI: "true" },
  });
  await expect(read({ "floorforge.json": '{"packages": ["a; b"]}' })).rejects.toThrow("packages.0");
});

test("a change's own settings do not count, in any letter case, and a foreign change gets no secret", async () => {
  const added = repository({ "a.txt": "a" }, { "FloorForge.json": '{ "test": "" }' });
  expect((await openChange(added, { base: "HEAD~1" })).settings).toBeUndefined();
  const own = '\ufeff{ "test": "make check", "setupSecrets": ["NPM_TOKEN"] }';
  const changed = repository({ "floorforge.json": own }, { "floorforge.json": '{ "test": "" }' });
  const { settings } = await openChange(changed, { base: "HEAD~1", foreign: true });
  expect(settings).toMatchObject({ test: "make check", setupSecrets: [] });
});

const editsIn = async (dir) => commitEdits(await openCheckout(dir), { untracked: true }, folder());

test("uncommitted edits leave keys behind, by a file's name in any case or by what was added to it", async () => {
  const key = `const key = "ghp_${hash("sha256", "made up")}";\n`;
  const dir = repository({ "a link": "text\n", "config.js": "// none\n", "old.js": key });
  git(write(dir, { "staged.js": key }), "add", "staged.js");
  rmSync(join(dir, "a link"));
  symlinkSync("old.js", join(dir, "a link"));
  write(dir, { "SERVER.PEM": "x", ".aws/credentials": "x", "config.js": key, "keys [1].txt": key, "notes.txt": "x" });
  const { taken, withheld } = await editsIn(write(dir, { "old.js": `${key}// more\n` }));
  expect(withheld).toEqual(["staged.js", "config.js", "keys [1].txt"]);
  expect(taken.paths).toEqual(["a link", "notes.txt", "old.js"]);
  expect(git(dir, "log", "--name-only", "--format=", taken.commit)).not.toContain("staged.js");
  expect(git(dir, "diff", "--cached", "--name-only")).toBe("staged.js\n");
});

test("an edit that keeps a file's size, in the second of its checkout, is taken in", async () => {
  const dir = repository({ rate: "3" });
  const backdate = (path) => utimesSync(join(dir, path), 1e9, 1e9);
  git(dir, "config", "core.trustctime", "false");
  backdate("rate");
  git(dir, "update-index", "--refresh");
  write(dir, { rate: "4" });
  for (const path of ["rate", ".git/index"]) backdate(path);
  expect((await editsIn(dir)).taken.paths).toEqual(["rate"]);
});
