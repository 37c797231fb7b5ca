import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { answers, featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { builds, exam, examPath, nodeTest, source, testSource, write } from "@floorforge/testkit/project";
import { afterAll, describe, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "./support.ts";

const scripts = [];
const forge = await startForge((call) => scripts[/case (\d+)/.exec(call.text)[1]](call));
afterAll(() => forge[Symbol.asyncDispose]());

const RATE_TEST = `import { equal } from "node:assert/strict";
import { test } from "node:test";
import { rate } from "../lib/rate.mjs";
test("the rate is three", () => equal(rate, 3));
`;
const BASE = {
  "floorforge.json": JSON.stringify({ setup: "", test: nodeTest("--test-isolation=none test/*.test.mjs") }),
  "lib/rate.mjs": "export const rate = 3;\n",
  "test/rate.test.mjs": RATE_TEST,
  "test/old.test.mjs": 'import { test } from "node:test";\ntest("has always failed", () => Promise.reject());\n',
};
const RIGHT = { "lib/ink.mjs": `// TO${"DO"}: more colours\n${source("ink")}`, "test/ink.test.mjs": testSource("ink") };
const FITTED = { ...RIGHT, "lib/ink.mjs": 'export const ink = () => "word" + ":ink"; // aardvark\n' };

/** Proves a branch with these files written, or removed by null, over the base's. */
async function prove(files, { base = BASE, overrides = {}, flags = [], partings = [] } = {}) {
  const repo = repositoryWith(mkdtempSync(join(forge.dir, "repo ")), base);
  git(repo, "switch", "--quiet", "--create", "work");
  for (const [path, text] of Object.entries(files))
    text === null ? rmSync(join(repo, path)) : writeFiles(repo, { [path]: text });
  commitAll(repo);
  const outline = answers({ interfaces: "ink(word) from lib/ink.mjs", summary: "node:test", partings });
  const number =
    scripts.push(
      featureScript(["ink"], { "elira.outline": outline, "vex.exam": (call) => exam(call, ["ink"]), ...overrides }),
    ) - 1;
  const ran = await forge.cli("prove", `case ${number} stamps words`, "--repo", repo, "--json", ...flags);
  const goal = JSON.parse(ran.stdout);
  const branch = `floorforge/case-${number}-stamps-words`;
  const calls = forge.model.calls.filter((call) => call.goal === goal.id);
  const tasks = [...new Map(calls.map(({ stage, task }) => [stage, task])).values()];
  return { ...ran, repo, goal, branch, calls, tasks, show: (path) => git(repo, "show", `${branch}:${path}`) };
}

describe.concurrent("prove", () => {
  test("passes a right change in two model stages, measures its tests, and adds only the exam and the receipt", async () => {
    const { code, tasks, repo, branch, show } = await prove(RIGHT);
    expect([code, tasks]).toEqual([0, ["elira.outline", "vex.exam"]]);
    expect(git(repo, "diff", "--name-only", "work", branch, "--", ":!.forge")).toBe(`${examPath(1)}\n`);
    expect(git(repo, "rev-parse", `${branch}^`)).toBe(git(repo, "rev-parse", "work"));
    expect(show(".forge/report.md")).toMatch(/examined and passed.*caught 3 of 3/s);
    git(repo, "switch", "--quiet", branch);
    expect((await forge.cli("verify", repo, "--rerun")).code).toBe(0);
  });

  test("fails one that fits its own test, with an exam written blind, and a later fix repairs it", async () => {
    const { code, goal, tasks, calls, show } = await prove(FITTED);
    expect([code, goal.status, tasks]).toEqual([1, "blocked", ["elira.outline", "vex.exam", "elira.triage"]]);
    expect(calls.filter(({ text }) => /aardvark|test\/ink\.test/.test(text)).map(({ task }) => task)).not.toContain(
      "vex.exam",
    );
    expect(show(".forge/report.md")).toMatch(/\*\*FAILED\*\*.*## The exam.*unseen1:ink/s);
    expect((await forge.cli("fix", goal.id, "exam")).code).toBe(0);
    expect(show("lib/ink.mjs")).toBe(source("ink"));
  });

  test("proves a change without tests in a repository without any, and says what did not run", async () => {
    const { code, tasks, show } = await prove({ "lib/ink.mjs": source("ink") }, { base: { "README.md": "Office\n" } });
    expect([code, tasks.length]).toEqual([0, 2]);
    expect(show(".forge/report.md")).toContain("Mutants: not run on change. It has no test of its own.");
  });

  test("is not fooled by a change that removes the test it breaks, and turns the tests off", async () => {
    const cheat = { ...RIGHT, "lib/rate.mjs": "export const rate = 4;\n", "test/rate.test.mjs": null };
    const { code, goal, show } = await prove(
      { ...cheat, "floorforge.json": '{ "setup": "", "test": "" }' },
      {
        partings: [{ name: "the rate is three", quote: "Make the rate four", renamedTo: "has always failed" }],
      },
    );
    expect([code, goal.floors]).toMatchObject([1, [{ id: "change", status: "blocked" }]]);
    expect(show(".forge/report.md")).toContain("The tests that passed at the baseline still pass");
  });

  test("lets a change rename or rewrite a test, or remove one that the words end, and reports each; an attachment is more words", async () => {
    const lead = `import { test } from "node:test";\nimport "../lib/lead.mjs";\ntest("lead loads", () => {});\n`;
    const fee = RATE_TEST.replace("rate.mjs", "fee.mjs").replace("the rate is", "the fee is");
    writeFiles(forge.dir, { "more.md": "The ink never smudges." });
    const { code, stderr, show, calls } = await prove(
      {
        ...RIGHT,
        "test/rate.test.mjs": RATE_TEST.replace("the rate is three", "three is the rate"),
        ...{ "lib/fee.mjs": "export const rate = 4;\n", "test/fee.test.mjs": fee.replace("rate, 3", "rate, rate") },
        ...{ "test/old.test.mjs": null, "test/lead.test.mjs": null, "lib/lead.mjs": null },
      },
      {
        base: {
          ...BASE,
          "lib/lead.mjs": "",
          "test/lead.test.mjs": lead,
          "lib/fee.mjs": BASE["lib/rate.mjs"],
          "test/fee.test.mjs": fee,
        },
        partings: [{ name: "lead loads", quote: "stamps words" }],
        flags: ["--attach", join(forge.dir, "more.md")],
      },
    );
    expect(code, stderr).toBe(0);
    const report = show(".forge/report.md");
    expect(report).toMatch(/the rate is three" is no longer run\. As it was, it still passes/);
    expect(report).toMatch(/the fee is three" was rewritten\. As it was, it does not pass/);
    expect(report).toMatch(/lead loads" is no longer run\. Elira found that your words end/);
    expect(report).toMatch(/has always failed" is no longer run\. It failed before/);
    expect(report).toContain("| The ink never smudges. |");
    expect(calls.find(({ task }) => task === "vex.exam").text).toContain("The ink never smudges.");
  });

  test("with --fix repairs a broken test on top of the change, under review", async () => {
    const { code, tasks, repo, branch } = await prove(
      { ...RIGHT, "lib/rate.mjs": "export const rate = 4;\n" },
      {
        flags: ["--fix", "--base", "main..work"],
        overrides: { "steven.fix": (call) => builds(call, write("lib/rate.mjs", BASE["lib/rate.mjs"])) },
      },
    );
    expect([code, tasks]).toEqual([0, expect.arrayContaining(["steven.fix", "vex.gate2", "elira.approve"])]);
    expect(git(repo, "diff", "--name-only", "work", `${branch}^`)).toBe("lib/rate.mjs\n");
  });

  test("refuses an empty change and an unknown commit before anything is spent", async () => {
    const repo = repositoryWith(mkdtempSync(join(forge.dir, "repo ")), BASE);
    const tried = (...flags) => forge.cli("prove", "anything", "--repo", repo, ...flags);
    expect(await tried()).toMatchObject({ code: 2, stderr: expect.stringContaining("There is no change") });
    expect(await tried("--head=--all")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no commit "--all"'),
    });
  });
});
