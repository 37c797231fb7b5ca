import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { featureScript } from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { builds, done, run, source, tool, turns, write } from "@floorforge/testkit/project";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "./support.ts";

const scripts = [];
let forge: Forge;

beforeAll(async () => {
  forge = await startForge((call) => scripts[/case (\d+)/.exec(call.text)[1]](call), { without: ["trials"] });
});
afterAll(() => forge?.[Symbol.asyncDispose]());

const newRepository = (files) => repositoryWith(mkdtempSync(join(forge.dir, "repo-")), files);
const read = (path) => tool("read_file", { path });
const edit = (path, old_text, new_text) => tool("edit_file", { path, old_text, new_text });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const latin1 = (text) => Buffer.from(text, "latin1");

/** David makes these calls, sees their results, and then builds the floor. */
async function feature(folder, calls, ...flags) {
  const david = (call) => turns(call, calls, [write("lib/ink.mjs", source("ink")), done()]);
  const number = scripts.push(featureScript(["ink"], { "david.build": david })) - 1;
  const ran = await forge.cli("feature", `case ${number}`, "--repo", folder, "--json", "--yes", ...flags);
  expect(ran.code, ran.stderr).toBe(0);
  const { id } = JSON.parse(ran.stdout);
  const branch = `floorforge/case-${number}`;
  const { results, text } = forge.model.of("david.build").findLast((call) => call.goal === id);
  return {
    ...{ id, branch, results, text },
    changed: git(folder, "diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD", branch).split("\0"),
    bytes: (path) =>
      execFileSync("git", ["cat-file", "blob", `${branch}:./${path}`], { cwd: folder, maxBuffer: 2 ** 28 }),
    mode: (path) => git(folder, "ls-tree", branch, path).slice(0, 6),
  };
}

describe("what a builder does to ordinary files", () => {
  const BIG = "1,2,3\n".repeat(1_200_000);
  const notebook = (source) =>
    JSON.stringify({ cells: [{ cell_type: "code", outputs: [], source }], nbformat: 4 }, null, 1);
  let got: Awaited<ReturnType<typeof feature>>;

  beforeAll(async () => {
    const repo = newRepository({
      "docs/guide.md": "Round down.\n",
      "docs/agents.txt": "Speak softly.\n",
      "sample.local": "old\n",
      "again.local": "old\n",
      "windows.txt": "one\r\ntwo\r\n",
      "by-command.txt": "\ufeffone\r\n",
      "converted.txt": "one\r\n",
      "wide.txt": utf16("één\r\n"),
      "old.txt": latin1("café\n"),
      "tool.sh": "echo 1\n",
      "sums.ipynb": notebook(["total = 1"]),
      "rates.csv": BIG,
      "precious.txt": "It has a size of its own, unlike any other.\n",
    });
    const links = { manual: "docs", "GUIDE.md": "manual/guide.md", chain: "GUIDE.md", spare: "GUIDE.md" };
    for (const [path, target] of Object.entries({
      ...links,
      out: "../x",
      loop: "loop",
      "AGENTS.md": "manual/agents.txt",
    }))
      symlinkSync(target, join(repo, path));
    chmodSync(join(repo, "tool.sh"), 0o755);
    commitAll(repo);
    writeFiles(repo, { ".gitignore": "*.local\n", "docs/.gitignore": "!kept.local\n" });
    commitAll(repo);
    writeFiles(repo, { ".git/info/exclude": "mine.txt\n", ".git/personal": "*.swp\n", "cache/.gitignore": "*\n" });
    git(repo, "config", "core.excludesFile", join(repo, ".git/personal"));
    got = await feature(repo, [
      ...[
        read("chain"),
        write("chain", "Round up.\n"),
        write("manual/new.md", "New\n"),
        write("out", "x"),
        read("loop"),
      ],
      ...[tool("delete_file", { path: "spare" }), tool("grep", { pattern: "Round", path: "manual" })],
      ...["dev.local", "docs/kept.local", "mine.txt", "cache/a"].map((path) => write(path, "new\n")),
      ...[run("echo newer | tee a.swp sample.local; rm again.local"), write("again.local", "new\n")],
      run("mkdir .tool_cache && echo '*' | tee .tool_cache/.gitignore >.tool_cache/entry"),
      ...[write("windows.txt", "1\n2\n"), read("wide.txt"), write("wide.txt", "twee\n"), write("old.txt", "thé\n")],
      run("echo two >by-command.txt; echo one >converted.txt; echo 'echo 2' >t; mv t tool.sh"),
      ...[edit("sums.ipynb", "total = 1", 'total = 2\nprint("done")'), write("sums.ipynb", "total = 3")],
      run(String.raw`printf '\033]0;a title\007\033[1;31mwom\033]8;;x:y\033\\bat\033(B\033[m\r\n10%%\r%s\n' whole`),
      run("mv rates.csv moved.csv && cp moved.csv copy.csv"),
      run("cat moved.csv moved.csv >twice.csv && rm moved.csv"),
      run("mv precious.txt precious.local"),
    ]);
  }, 120_000);

  test("links are followed within the tree, by every tool and for guides", () => {
    expect([got.mode("chain"), got.mode("GUIDE.md"), got.mode("spare")]).toEqual(["120000", "120000", ""]);
    expect(`${got.bytes("docs/guide.md")}${got.bytes("docs/new.md")}`).toBe("Round up.\nNew\n");
    expect(got.results).toMatch(/Round down.*"out" follows a symlink that leads out.*circle.*guide.md:1:Round up/s);
    expect(got.text).toContain("Speak softly.");
  });

  test("ignore rules hold wherever they stand, and tracked files stay tracked", () => {
    expect(got.changed.filter((path) => /local|mine|swp|cache/.test(path))).toEqual([
      "again.local",
      "docs/kept.local",
      "sample.local",
    ]);
    expect(`${got.bytes("again.local")}`).toBe("new\n");
    expect(got.results).toMatch(/Git ignores dev\.local.*being ignored: "a\.swp"/s);
  });

  test("a rewrite keeps line ends, encoding and mode, unless it changes nothing else", () => {
    expect(got.results).toContain("één");
    expect(["windows.txt", "wide.txt", "old.txt", "by-command.txt", "converted.txt"].map(got.bytes)).toEqual([
      latin1("1\r\n2\r\n"),
      utf16("twee\r\n"),
      latin1("thé\n"),
      Buffer.from("\ufefftwo\r\n"),
      latin1("one\n"),
    ]);
    expect([got.mode("tool.sh"), `${got.bytes("tool.sh")}`]).toEqual(["100755", "echo 2\n"]);
  });

  test("a notebook's cells are edited as they are read", () => {
    expect(`${got.bytes("sums.ipynb")}`).toBe(notebook(["total = 2\n", 'print("done")']));
  });

  test("output is plain text", () => {
    expect(got.results).toContain("\nwombat\nwhole\n");
  });

  test("a large file arrives, and what cannot be kept is an error that loses nothing", () => {
    expect([got.mode("rates.csv"), got.mode("twice.csv"), got.mode("precious.txt")]).toEqual(["", "", "100644"]);
    expect(["moved.csv", "copy.csv"].map((path) => `${got.bytes(path)}` === BIG)).toEqual([true, true]);
    expect(got.results).toMatch(/No change to files was kept.*"twice\.csv".*No change.*"precious\.txt"/s);
  });
});

test("commands see a checkout, changes are stored as git would, and any checkout verifies", async () => {
  const repo = newRepository({ "app/untouched.txt": "a\r\nb\r\n", "app/mixed.bat": "a\r\nb\n" });
  const attributes = "* text=auto\n*.bat text eol=crlf\n*.rc text working-tree-encoding=UTF-16LE-BOM eol=crlf\n";
  writeFiles(repo, {
    ".gitattributes": `${attributes}*.c ident\n*.psd filter=lfs\n`,
    ".gitignore": "/app/dev.json\n",
    "app/make.bat": "echo a\r\n",
    "app/menu.rc": utf16("één\r\n"),
    "app/main.c": "// $Id$\n",
  });
  git(repo, "add", ".", ":!app/mixed.bat");
  git(repo, "commit", "--quiet", "--message=Attributes");
  const got = await feature(join(repo, "app"), [
    run(String.raw`wc -c make.bat; touch *; printf 'echo b\r\n' | tee -a make.bat >made.bat; echo 'int a;' >>main.c`),
    run(String.raw`printf 'x\0\r\0\n\0' >>menu.rc`),
    ...[edit("menu.rc", "één", "twee"), write("new.bat", "echo c\r\n"), write("dev.json", "{}"), write("a.psd", "art")],
  ]);
  expect(got.results).toMatch(/8 make\.bat.*"a\.psd" is stored through git's lfs filter/s);
  const own = got.changed.filter((path) => path && !/^(\.forge|lib|test)\//.test(path));
  expect(Object.fromEntries(own.map((path) => [path, `${got.bytes(path)}`]))).toEqual({
    "made.bat": "echo b\n",
    "main.c": "// $Id$\nint a;\n",
    "make.bat": "echo a\necho b\n",
    "menu.rc": "twee\nx\n",
    "new.bat": "echo c\n",
  });
  for (const [autocrlf, ...flags] of [["false", "--rerun"], ["true"]]) {
    const clone = mkdtempSync(join(forge.dir, "clone-"));
    execFileSync("git", [
      "clone",
      "--quiet",
      `--config=core.autocrlf=${autocrlf}`,
      `--branch=${got.branch}`,
      repo,
      clone,
    ]);
    const folder = join(clone, "app");
    expect(await forge.cli("verify", folder, ...flags)).toMatchObject({ code: 0 });
    writeFiles(folder, { "main.c": "// $Id: hidden words $\nint a;\n", "make.bat": "echo z\r\n" });
    const { files } = JSON.parse((await forge.cli("verify", folder, "--json")).stdout);
    expect(files.changed).toEqual(["main.c", "make.bat"]);
  }
});

test("commits are the user's, in their manner and signed, and a pull request drops the stale receipt", async () => {
  const origin = newRepository({ "README.md": "Office\n" });
  git(origin, "merge", "--quiet", (await feature(origin, [run("true")])).branch);
  git(origin, "rm", "--quiet", "-r", "lib", "test");
  writeFiles(origin, { ".forge/mine.txt": "Mine\n", "CONTRIBUTING.md": "Use git commit -s.\n", ".commitlintrc": "{}" });
  commitAll(origin);
  const repo = join(forge.dir, "signing");
  git(forge.dir, "clone", "--quiet", origin, repo);
  // These stand in for gpg, whose signatures differ each time, and for GitHub's command.
  const bin = join(forge.dir, "bin");
  writeFiles(bin, {
    sign: String.raw`#!/bin/sh
cat >/dev/null; printf '\n[GNUPG:] SIG_CREATED \n' >&2
printf -- '-----BEGIN PGP SIGNATURE-----\n\n%s\n-----END PGP SIGNATURE-----\n' $$`,
    gh: "#!/bin/sh\necho https://example.com/pull/1\n",
  });
  for (const name of ["sign", "gh"]) chmodSync(join(bin, name), 0o755);
  forge.env.PATH = `${bin}:${forge.env.PATH}`;
  const settings = `[user]\nname=Zoë\nemail=zoe@example.com\n[commit]\ngpgSign=true\n[gpg]\nprogram=${bin}/sign\n`;
  writeFileSync(join(repo, ".git/config"), readFileSync(join(repo, ".git/config")) + settings);

  const { id, branch } = await feature(repo, [run("true")], "--pr");
  const trailers = "Assisted-by: Floorforge\nSigned-off-by: Zoë <zoe@example.com>\n";
  expect(git(origin, "log", "--format=%an %ce %B", `main..${branch}`)).toMatch(
    new RegExp(`^(Zoë zoe@example.com (feat|test): [a-z].*\n\n${trailers}\n)+$`),
  );
  expect(git(repo, "cat-file", "commit", branch)).toContain("\ngpgsig -----BEGIN");
  expect(git(origin, "ls-tree", "-r", "--name-only", branch, ".forge", "test")).toBe(".forge/mine.txt\ntest/ink.sh\n");
  const refs = git(repo, "for-each-ref");
  expect(await forge.cli("resume", id)).toMatchObject({ code: 0 });
  expect(git(repo, "for-each-ref")).toBe(refs);
  git(repo, "switch", "--quiet", branch);
  expect(await forge.cli("verify", repo)).toMatchObject({ code: 0 });
});

test("the linter must pass on the changed files, but for those that it refused before", async () => {
  const repo = newRepository({
    "floorforge.json": JSON.stringify({ lint: '! grep -H untidy "$@" # as ruff would' }),
    "old.txt": "untidy\n",
  });
  const untidy = [write("old.txt", "untidy still\n"), write("new file.txt", "untidy\n")];
  const overrides = {
    "david.build": (call) => builds(call, write("lib/ink.mjs", source("ink")), ...untidy),
    "steven.fix": (call) => builds(call, write("new file.txt", "neat\n")),
  };
  const number = scripts.push(featureScript(["ink"], overrides)) - 1;
  const { stdout } = await forge.cli("feature", `case ${number}`, "--repo", repo, "--json", "--yes");
  expect(JSON.parse(stdout)).toMatchObject({ status: "met", floors: [{ iterations: 2 }] });
  const { text } = forge.model.of("steven.fix").at(-1);
  expect(text).toContain("./new file.txt:untidy");
  expect(text).not.toContain("./old.txt:untidy");
  expect(git(repo, "show", `floorforge/case-${number}:.forge/ruff.toml`)).toContain("exclude");
});

test("a lint script that passes is required, and a linter that cannot run is not", async () => {
  const manifest = { scripts: { lint: "! grep -rs untidy lib", "format:check": "no-such-formatter" } };
  const { text, changed } = await feature(newRepository({ "package.json": JSON.stringify(manifest) }), [run("true")]);
  expect(changed).not.toContain(".forge/ruff.toml");
  expect(text).toContain("npm run lint");
  expect(text).not.toContain("npm run format:check");
});
