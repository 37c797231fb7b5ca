import { chmodSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answers, blueprint, featureScript } from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { builds, run, source, submit, tool, turns, write } from "@floorforge/testkit/project";
import { afterAll, beforeAll, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "./support.ts";

const TOKEN = "registry-token-for-setup-alone";
const scripts = [];
let forge: Forge;

beforeAll(async () => {
  forge = await startForge((call) => scripts[/case (\d+)/.exec(call.text)[1]](call), {
    env: { FORGE_SETUP_SECRET_REGISTRY_TOKEN: TOKEN },
  });
});
afterAll(() => forge?.[Symbol.asyncDispose]());

const newRepository = (files) => repositoryWith(mkdtempSync(join(forge.dir, "a repo ")), files);

async function feature(repo, ids, overrides, ...flags) {
  const number = scripts.push(featureScript(ids, overrides)) - 1;
  const ran = await forge.cli("feature", `case ${number}`, "--repo", repo, "--json", ...flags);
  const goal = JSON.parse(ran.stdout);
  const branch = `floorforge/case-${number}`;
  const calls = (task) => forge.model.of(task).filter((call) => call.goal === goal.id);
  return { ...ran, goal, branch, calls, show: (path) => git(repo, "show", `${branch}:./${path}`) };
}

const SUITE = `import { equal } from "node:assert/strict";
import { test } from "node:test";
import { rate } from "../lib/rate.mjs";
test("the rate is three", () => equal(rate, 3));
test("the rate is free", () => equal(rate, 0));
`;

test("a test that passed must still pass and cannot be edited away; one that failed is only reported", async () => {
  const repo = newRepository({
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "lib/rate.mjs": "export const rate = 3;\n",
    "test/rate.test.mjs": SUITE,
  });
  const breaks = [write("lib/ink.mjs", source("ink")), write("lib/rate.mjs", "export const rate = 4;\n")];
  const { goal, calls, show } = await feature(
    repo,
    ["ink"],
    {
      "david.build": (call) => builds(call, ...breaks, run("sed -i s/3/4/ test/rate.test.mjs")),
      "steven.fix": (call) => builds(call, write("lib/rate.mjs", "export const rate = 3;\n")),
    },
    "--yes",
  );
  expect(goal).toMatchObject({ status: "met", floors: [{ iterations: 2 }] });
  expect(calls("steven.fix")[0].text).toContain("- failed: the rate is three");
  expect(calls("steven.fix")[0].text).not.toContain("- failed: the rate is free");
  expect(calls("vex.gate2")[0].text).toContain("passed, by the names of the 1 tests that passed at the baseline");
  expect(show("test/rate.test.mjs")).toBe(SUITE);
  expect(show(".forge/report.md")).toMatch(/1 still pass\.\s+Tests that already failed:\s+- the rate is free/);
});

test("tests that cannot run stop the goal before any design, and it says what to set", async () => {
  const repo = newRepository({
    "package.json": '{ "scripts": { "test": "no-such-runner" }, "devDependencies": { "a": "1" } }',
  });
  const giveUp = (call) =>
    call.attempt > 1 ? answers({ test: "" })() : turns(call, [tool("set_commands", { setup: "true" })], [submit({})]);
  const { code, goal, calls } = await feature(repo, ["ink"], { "alba.survey": giveUp }, "--yes");
  expect(code).toBe(1);
  expect(goal.reason).toMatch(/tests cannot run.*no-such-runner.*floorforge\.json/s);
  expect(calls("alba.survey")[1].results).toContain("setupInputs: .");
  expect([...calls("elira.design"), ...calls("vex.checks"), ...calls("david.build")]).toEqual([]);
  expect(git(repo, "branch", "--list", "floorforge/*")).toBe("");
});

test("settings give setup its secret and tests their variables; no secret or stray lock file is kept", async () => {
  const settings = {
    setup: 'test -n "$REGISTRY_TOKEN" && echo "$REGISTRY_TOKEN" | tee package-lock.json',
    setupInputs: ["README.md"],
    test: 'test "$OFFICE" = pangolin && test -z "$REGISTRY_TOKEN"',
    env: { OFFICE: "pangolin" },
    setupSecrets: ["REGISTRY_TOKEN"],
  };
  const repo = newRepository({ "README.md": "Office\n", "floorforge.json": `\ufeff${JSON.stringify(settings)}\r\n` });
  const looks = (call) =>
    builds(
      call,
      write("lib/ink.mjs", source("ink")),
      write("README.md", "Stamps\n"),
      run("env; cat package-lock.json"),
    );
  const { goal, calls, branch } = await feature(repo, ["ink"], { "david.build": looks }, "--yes");
  expect(goal.status).toBe("met");
  expect(calls("alba.survey")).toEqual([]);
  expect(git(repo, "diff", "--name-only", "main", branch, "--", ":!.forge")).toBe(
    "README.md\nlib/ink.mjs\ntest/ink.sh\n",
  );
  const receipt = atob(JSON.parse(git(repo, "show", `${branch}:.forge/receipt.json`)).payload);
  const kept = [
    git(repo, "log", "--patch", branch),
    receipt,
    await forge.log(),
    await forge.events(goal),
    forge.model.calls.map(({ text }) => text),
  ];
  expect(JSON.stringify(kept)).not.toContain(TOKEN);
  git(repo, "switch", "--quiet", branch);
  expect(await forge.cli("verify", repo, "--rerun")).toMatchObject({ code: 0 });
});

test("earlier checks are inherited, and retired only with the user's approval", async () => {
  const repo = newRepository({ "README.md": "Office\n" });
  git(repo, "switch", "--quiet", (await feature(repo, ["ink", "north"], {}, "--yes")).branch);
  const retires = [{ name: "north stamps a word", why: "North is closed." }];
  const south = { ...blueprint(["south"]).floors[0], dependsOn: [] };
  const closes = [write("lib/south.mjs", source("south")), tool("delete_file", { path: "lib/north.mjs" })];
  const second = await feature(repo, ["south"], {
    "elira.design": answers(blueprint([], { floors: [south], retires })),
    "vex.checks": (call) => {
      const checks = [{ criterion: "south stamps a word", command: "sh test/south.sh", tests: [] }];
      return turns(call, [
        write("test/south.sh", "grep -q :south lib/south.mjs\n"),
        tool("delete_file", { path: "test/north.sh" }),
        submit({ checks }),
      ]);
    },
    "david.build": (call) => builds(call, ...closes, write("lib/ink.mjs", "\n")),
    "steven.fix": (call) => builds(call, write("lib/ink.mjs", source("ink"))),
  });
  await forge.command(second.goal, "answers", { approve: true });
  expect((await forge.settled(second.goal)).questions).toMatchObject([
    { id: "X1", text: expect.stringContaining("north stamps a word") },
  ]);
  await forge.command(second.goal, "answers", { answers: { X1: "yes" } });
  const { round } = await forge.settled(second.goal);
  expect(await forge.cli("answer", second.goal.id, "forge=keep", "--round", `${round}`)).toMatchObject({ code: 0 });

  expect(second.calls("steven.fix")[0].text).toContain("Check of floor earlier/ink");
  expect(second.show(".forge/report.md")).toMatch(
    /PASSED: ink stamps a word\s+- PASSED: It stamps\s+Retired with your approval:\s+- north stamps/,
  );
  git(repo, "switch", "--quiet", second.branch);
  expect(await forge.cli("verify", repo, "--rerun")).toMatchObject({ code: 0 });
});

test("a subfolder of a shallow monorepo comes back byte for byte, and its pull request has no .forge/", async () => {
  const origin = newRepository({ "other/a.txt": "first\n", "CLAUDE.md": "All packages speak softly.\n" });
  const app = join(origin, "packages", "äpp");
  writeFiles(app, {
    ".gitattributes": "*.psd filter=lfs diff=lfs merge=lfs -text\nkept.txt export-ignore\n",
    "kept.txt": "$Id$\n",
    "windows.txt": "one\r\ntwo\r\n",
    "logo.bin": Buffer.from([0, 255, 13, 10, 26]),
    "art.psd": `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`,
    '-odd "name"\n*.txt': "odd\n",
    "run.sh": "#!/bin/sh\n",
  });
  for (const folder of [app, origin])
    writeFileSync(Buffer.from([...Buffer.from(`${folder}/latin`), 0xe9]), "not UTF-8\n");
  chmodSync(join(app, "run.sh"), 0o755);
  symlinkSync("../../other/a.txt", join(app, "link"));
  mkdirSync(join(app, "vendored"));
  git(origin, "update-index", "--add", "--cacheinfo", `160000,${"b".repeat(40)},packages/äpp/vendored`);
  commitAll(origin);
  const clone = join(forge.dir, "shallow");
  git(forge.dir, "clone", "--quiet", "--depth=1", `file://${origin}`, clone);
  writeFiles(clone, { "other/a.txt": "staged\n" });
  git(clone, "add", "other");
  const index = readFileSync(join(clone, ".git", "index"));

  // Stands in for GitHub's command, and notes what it is asked.
  const bin = join(forge.dir, "bin");
  writeFiles(bin, {
    gh: `#!/bin/sh\n[ "$1" = pr ] || exit 0\n{ printf '%s\\n' "$@"; cat; } >"${bin}/asked"\necho https://example.com/pull/1\n`,
  });
  chmodSync(join(bin, "gh"), 0o755);
  forge.env.PATH = `${bin}:${forge.env.PATH}`;
  const edits = [
    write("lib/ink.mjs", source("ink")),
    tool("edit_file", { path: "windows.txt", old_text: "two", new_text: "2" }),
    run("touch *"),
  ];
  const ran = await feature(
    join(clone, "packages", "äpp"),
    ["ink"],
    { "david.build": (call) => builds(call, ...edits) },
    "--yes",
    "--pr",
  );

  expect(ran.stderr).toContain("Pull request: https://example.com/pull/1");
  const changed = (repo, ...paths) =>
    git(repo, "diff", "-z", "--name-only", "main", ran.branch, "--", ...paths)
      .split("\0")
      .filter(Boolean);
  const expected = ["lib/ink.mjs", "test/ink.sh", "windows.txt"].map((path) => `packages/äpp/${path}`);
  expect(changed(clone, ":!packages/äpp/.forge")).toEqual(expected);
  expect(changed(origin)).toEqual(expected);
  expect(ran.calls("david.build")[0].text).toContain("All packages speak softly.");
  expect(ran.show("windows.txt")).toBe("one\r\n2\r\n");
  const body = ran.show(".forge/pull-request.md").replace("# Stamp words\n\n", "").trim();
  expect(body).toMatch(/^Words now get a stamp\.\n\n## What you asked for\n.*Mutants: the checks caught/s);
  expect(readFileSync(join(bin, "asked"), "utf8")).toBe(
    `pr\ncreate\n--head=${ran.branch}\n--base=main\n--title=Stamp words\n--body-file=-\n${body}`,
  );
  expect(readFileSync(join(clone, ".git", "index"))).toEqual(index);
  expect(git(clone, "fsck", "--no-progress")).toBe("");

  const refs = git(clone, "for-each-ref");
  expect(await forge.cli("resume", ran.goal.id)).toMatchObject({ code: 0 });
  expect(git(clone, "for-each-ref")).toBe(refs);
});

test("a build is extended in its own folder, and a fix moves the feature's branch forward", async () => {
  const repo = join(forge.dir, "built");
  const number = scripts.push(featureScript(["ink"])) - 1;
  expect(await forge.cli("build", `case ${number}`, "--out", repo)).toMatchObject({ code: 0 });
  const north = { ...blueprint(["north"]).floors[0], dependsOn: [] };
  const { goal, branch, show } = await feature(
    repo,
    ["north"],
    {
      "elira.design": answers(blueprint([], { floors: [north] })),
      "vex.checks": (call) => {
        const word = call.attempt === 1 ? "north" : "cold";
        const wanted = call.attempt === 1 ? '":north"' : word;
        const checks = [
          {
            criterion: call.attempt === 1 ? "north stamps a word" : "it is cold",
            command: `sh test/${word}.sh`,
            tests: [],
          },
        ];
        return turns(call, [write(`test/${word}.sh`, `grep -q '${wanted}' lib/north.mjs\n`), submit({ checks })]);
      },
      "steven.fix": (call) => builds(call, write("lib/north.mjs", `${source("north")}// cold\n`)),
    },
    "--yes",
  );
  expect(show(".forge/report.md")).toContain("PASSED: ink stamps a word");
  const before = git(repo, "rev-parse", branch).trim();
  expect(await forge.cli("fix", goal.id, "north", "It should be cold")).toMatchObject({ code: 0 });
  expect(git(repo, "diff", "--name-only", before, branch, "--", ":!.forge")).toBe("lib/north.mjs\ntest/cold.sh\n");
  expect(git(repo, "rev-parse", `${branch}~2`).trim()).toBe(before);
});

test("the user can leave .forge/ out, and their own files there and branch of that name stay", async () => {
  const repo = newRepository({ ".forge/mine.txt": "Another tool's\n", ".forge/report.md": "Stale\n" });
  const { goal, branch } = await feature(repo, ["ink"]);
  git(repo, "branch", branch);
  await forge.command(goal, "answers", { approve: true });
  const { round } = await forge.settled(goal);
  expect(await forge.cli("answer", goal.id, "forge=Remove", "--round", `${round}`)).toMatchObject({ code: 0 });
  expect(git(repo, "ls-tree", "-r", "--name-only", `${branch}-2`)).toBe(".forge/mine.txt\nlib/ink.mjs\ntest/ink.sh\n");
  expect(git(repo, "rev-parse", branch)).toBe(git(repo, "rev-parse", "main"));
});

test("no repository, no commit, a damaged receipt and no request each get a clear message", async () => {
  const folder = mkdtempSync(join(forge.dir, "plain-"));
  const tried = (...words) => forge.cli("feature", ...words, "--repo", folder);
  expect(await tried("Add")).toMatchObject({ code: 2, stderr: expect.stringContaining("not in a git repository") });
  git(folder, "init", "--quiet");
  expect(await tried("Add")).toMatchObject({ code: 2, stderr: expect.stringContaining("has no commit yet") });
  writeFiles(folder, { ".forge/receipt.json": "{" });
  commitAll(folder);
  expect(await tried("Add")).toMatchObject({ code: 2, stderr: expect.stringContaining("receipt.json is damaged") });
  expect(await tried()).toMatchObject({ code: 3, stdout: expect.stringContaining("What should be added or changed") });
});
