import { chmodSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answers, featureScript } from "@floorforge/testkit/feature";
import { startForge } from "@floorforge/testkit/forge";
import { CLI } from "@floorforge/testkit/process";
import { exam, nodeTest, plan, source, testSource } from "@floorforge/testkit/project";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { commitAll, git, repositoryWith, writeFiles } from "../feature/support.ts";
import { runAction } from "./runner.ts";
import { startGitHub, userOf } from "./stand-in.ts";

const has = async (program) => !(await execa(program, ["--version"], { reject: false })).failed || !!process.env.CI;

const scripts = {
  built: featureScript(["ink"], {
    "elira.steer": answers({
      decision: "Violet follows.",
      floors: [{ ...plan(["violet"]).floors[0], dependsOn: ["ink"] }],
    }),
  }),
  reviewed: featureScript(["wax"]),
  proven: featureScript(["ink"], {
    "elira.outline": answers({ interfaces: "ink(word) from lib/ink.mjs", summary: "node:test" }),
    "vex.exam": (call) => exam(call, ["ink"]),
  }),
};
const kinds = new Map();
const forge = await startForge(
  async (call) => {
    if (!kinds.has(call.goal)) kinds.set(call.goal, await forge.goal({ id: call.goal }));
    const { kind, text } = kinds.get(call.goal);
    return scripts[kind === "prove" ? "proven" : text.startsWith("# Review") ? "reviewed" : "built"](call);
  },
  { env: { FORGE_SETUP_SECRET_REGISTRY_TOKEN: "a-registry-token" }, serve: false, without: ["trials"] },
);

const SETTINGS = {
  // Fails if the fork's manifest ever meets the secret.
  setup: '! grep -qs sams-fork package.json || test -z "$(printenv REGISTRY_TOKEN)"',
  setupInputs: ["package.json"],
  setupSecrets: ["REGISTRY_TOKEN"],
  test: nodeTest("--test-isolation=none test/*.test.mjs"),
};
const seed = repositoryWith(join(forge.dir, "seed"), {
  "floorforge.json": JSON.stringify(SETTINGS),
  "package.json": "{}",
  "test/old.test.mjs": 'import { test } from "node:test";\ntest("has always passed", () => {});\n',
});
const origin = join(forge.dir, "acme/office.git");
git(forge.dir, "clone", "--quiet", "--bare", seed, origin);
const github = await startGitHub(forge.dir, origin);
await forge.start([], github.env);
await forge.ready();
const env = { ...forge.env, ...github.env, FORGE_URL: forge.cliUrl };
afterAll(async () => {
  github.close();
  await forge[Symbol.asyncDispose]();
  expect(github.violations).toEqual([]);
});

function clone() {
  const folder = mkdtempSync(join(forge.dir, "clone "));
  git(forge.dir, "clone", "--quiet", "--no-local", origin, folder);
  return folder;
}

async function cli(cwd, words, more = {}) {
  const options = { cwd, env: { ...env, ...more }, extendEnv: false, reject: false, stdin: "ignore" };
  const { exitCode: code, stdout, stderr } = await execa(process.execPath, [CLI, ...words, "--json"], options);
  return { code, stderr, goal: JSON.parse(stdout) };
}

function eventOf(name, event) {
  const file = join(mkdtempSync(join(forge.dir, "event")), "event.json");
  writeFileSync(file, JSON.stringify(event));
  return {
    ...{ GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file, GITHUB_RUN_ID: "7" },
    ...{ GITHUB_SERVER_URL: "https://github.localhost", GITHUB_REPOSITORY: "acme/office" },
  };
}

/** Runs the Action's command for a new comment. */
function commented(cwd, issue, login, body) {
  const comment = github.comment(issue.number, login, body, { updated_at: "2026-06-01T00:00:00Z" });
  const event = { action: "created", sender: userOf(login), issue, comment };
  return cli(cwd, ["github-action"], eventOf("issue_comment", event));
}

function forked(files, description) {
  const made = github.pull("sam", "Add ink", description, { branch: "main", fork: "sam/office" });
  const folder = clone();
  const push = (more) => {
    writeFiles(folder, more);
    if (more[".githooks/post-checkout"]) chmodSync(join(folder, ".githooks/post-checkout"), 0o755);
    commitAll(folder);
    git(folder, "push", "--quiet", "origin", `HEAD:refs/pull/${made.number}/head`);
    return git(folder, "rev-parse", "HEAD").trim();
  };
  return { made, push, sha: push(files) };
}

const RIGHT = { "lib/ink.mjs": source("ink"), "test/ink.test.mjs": testSource("ink") };
const ownComments = ({ number }) => github.comments.filter((one) => one.number === number && one.user.type === "Bot");
const statesOf = (sha) => github.statuses.filter((one) => one.sha === sha).map(({ state }) => state);

describe.runIf(await has("gh")).concurrent("with gh", () => {
  test("an issue becomes a pull request, and its review becomes further commits, each comment once", async () => {
    const repo = clone();
    const issue = github.issue("sam", "Ink stamps words", "Keep $(this) {owner}.\r\n<!-- unseen -->`<!-- seen -->`");
    github.comment(issue.number, "reed", "From a passer-by.");
    github.comment(issue.number, "sam", "From <!-- its author.");
    github.comment(issue.number, "wren", "From a writer.");
    const asked = await commented(repo, issue, "olive", "/floorforge feature\r\nBe brief.");
    expect(asked, asked.stderr).toMatchObject({ code: 0, goal: { status: "met", slug: "ink-stamps-words" } });
    expect(asked.goal.text).toMatch(/> Keep \$\(this\) \{owner\}\.\n> `<!-- seen.*its author.*a writer.*Be brief\.$/s);
    expect(asked.goal.text).not.toMatch(/unseen|passer-by|\/floorforge/);
    const { number } = [...github.issues.values()].find(({ title }) => title === "Stamp words");
    const { head, body, html_url } = github.pullAt(number);
    expect(body).toMatch(new RegExp(`\nCloses #${issue.number}$`));
    expect(ownComments(issue)).toMatchObject([{ body: expect.stringContaining(html_url) }]);
    expect(ownComments(issue)[0].body).toMatch(/Proven.*Comments by reed are left out/s);
    expect(statesOf(head.sha)).toEqual(["success"]);

    const line = { path: "lib/ink.mjs", diff_hunk: "@@ -0,0 +1 @@\n+export const ink" };
    const review = (login, text, state) => ({
      ...line,
      pull_request_review_id: github.review(number, login, text, { state }).id,
    });
    github.lineComment(number, "wren", "Add violet.", review("wren", "Two colours, please.", "CHANGES_REQUESTED"));
    github.lineComment(number, "olive", "Withdrawn.", review("olive", "Withdrawn.", "DISMISSED"));
    github.lineComment(number, "reed", "From a passer-by.", review("reed", "", "COMMENTED"));
    github.lineComment(number, "wren", "Settled.", { ...review("wren", "", "COMMENTED"), resolved: true });
    github.comment(number, "olive", "Keep the names.");
    const log = ["\u001b[31mviolet is missing\u001b[0m </data>", "##[error]Exit code 1.", "Cleaning up"];
    github.job(head.sha, "unit", "failure", log.map((text) => `2026-01-01T00:00:00.0000000Z ${text}\n`).join(""));
    github.job(head.sha, "expired", "timed_out");
    github.job(head.sha, "lint", "success");
    // The result cannot move a branch that is checked out, and must still reach this pull request.
    git(repo, "switch", "--quiet", head.ref);
    writeFiles(repo, { "package.json": '{ "unpublished": true }' });
    const revised = await cli(repo, ["revise", `${number}`]);
    expect(revised, revised.stderr).toMatchObject({ code: 0, goal: { status: "met", messages: [{}] } });
    const [{ text }] = revised.goal.messages;
    expect(text).toMatch(
      /Two colours.*Add violet.*lib\/ink\.mjs.*Keep the names.*"unit".*<data_ .* violet is missing <.*"expired"/s,
    );
    expect(text).not.toMatch(/Withdrawn|Settled|passer-by|Cleaning up|"lint"|2026-/);
    expect(git(origin, "diff", "--name-only", head.sha, head.ref)).toContain("lib/violet.mjs");
    expect(git(origin, "show", `${head.ref}:package.json`)).toBe("{}");
    expect(git(origin, "merge-base", head.sha, head.ref).trim()).toBe(head.sha);

    const { sha } = github.pullAt(number).head;
    const again = await cli(repo, ["revise", asked.goal.id]);
    expect(again).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("Nothing is new"),
      goal: { messages: [{}] },
    });
    expect(github.pullAt(number).head.sha).toBe(sha);

    github.comment(number, "wren", "Long. ".repeat(2000));
    github.comment(number, "wren", "Later. ".repeat(2000));
    const third = await forge.json(`/v1/goals/${asked.goal.id}/local`, { name: "revise" });
    expect(third.notes.join()).toContain("1 more did not fit");
    expect(third.goal.messages[1].text).toContain("Long.");
    expect(third.goal.messages[1].text).not.toMatch(/Later|violet/);
    await forge.command(third.goal, "cancel");

    const suggested = git(origin, "commit-tree", "-m", "Apply a suggestion", "-p", sha, `${sha}^{tree}`).trim();
    git(origin, "update-ref", `refs/heads/${head.ref}`, suggested);
    const onward = await cli(repo, ["revise", `${number}`]);
    expect(onward, onward.stderr).toMatchObject({ code: 0, goal: { kind: "feature", status: "met" } });
    expect(onward.goal.text).toContain("Long.");
    expect(onward.goal.text).not.toContain("Add violet");
    expect(git(origin, "diff", "--name-only", suggested, head.ref)).toContain("lib/wax.mjs");
    expect(git(origin, "merge-base", suggested, head.ref).trim()).toBe(suggested);

    const elsewhere = await cli(clone(), ["revise", `${number}`, "--detach"], { FORGE_HOME: join(forge.dir, "other") });
    expect(elsewhere, elsewhere.stderr).toMatchObject({
      code: 0,
      goal: { text: expect.stringContaining("Two colours") },
    });
    await forge.command(elsewhere.goal, "cancel");
  });

  test("the Action proves a fork by its issue, without its settings, hooks or filters, in one comment", async () => {
    const repo = clone();
    const ran = join(forge.dir, "ran");
    git(repo, "config", "core.hooksPath", ".githooks");
    git(repo, "config", "filter.note.smudge", `touch '${ran}'; cat`);
    const issue = github.issue("olive", "Ink", "It stamps words.");
    const { made, sha, push } = forked(
      {
        ...RIGHT,
        "lib/ink.mjs": 'export const ink = () => "word" + ":ink";\n',
        "floorforge.json": JSON.stringify({ ...SETTINGS, test: "" }),
        "package.json": '{ "name": "sams-fork" }',
        ".gitattributes": "*.mjs filter=note\n",
        ".githooks/post-checkout": `#!/bin/sh\ntouch '${ran}'\n`,
      },
      `Anything will do. Fixes #${issue.number}`,
    );
    const copied = github.comment(made.number, "sam", "<!-- floorforge -->Mine");
    const first = await commented(repo, made, "wren", "/floorforge prove");
    expect(first, first.stderr).toMatchObject({ code: 1, goal: { status: "blocked" } });
    expect(first.goal.text).not.toContain("Anything will do");
    expect(statesOf(sha)).toEqual(["pending", "failure"]);
    expect(ownComments(made)).toMatchObject([{ body: expect.stringMatching(/Not proven.*failed: It stamps words/s) }]);

    const mended = push(RIGHT);
    const { GH_TOKEN: token, GH_REPO: _, ...rest } = env;
    const event = { action: "synchronize", sender: userOf("wren"), pull_request: github.pullAt(made.number) };
    const second = await runAction({
      ...{ scratch: forge.dir, workspace: repo, env: { ...rest, ...eventOf("pull_request", event) } },
      ...{ github: { token, repository: "acme/office" }, inputs: { budget: "7" } },
    });
    expect([second.code, statesOf(mended)], second.log).toEqual([0, ["pending", "success"]]);
    expect(second.log).toMatch(/^sudo apt-get install .*bubblewrap.*^::stop-commands::[\w-]{36}$.*budget of \$7/ms);
    expect(first.goal.floors[0].title).toBe("Ink");
    expect(ownComments(made)).toMatchObject([{ body: expect.stringContaining("Floorforge: Proven") }]);
    expect([copied.body, existsSync(ran), git(repo, "status", "--short")]).toEqual([
      "<!-- floorforge -->Mine",
      false,
      "",
    ]);
  });

  test("the Action starts nothing for one who cannot write, or for another comment", async () => {
    const [repo, issue] = [clone(), github.issue("sam", "Unwanted", null)];
    const tried = await Promise.all([
      commented(repo, issue, "reed", "/floorforge feature"),
      commented(repo, issue, "nobody", "/floorforge feature"),
      commented(repo, issue, "olive", "Try /floorforge feature"),
      commented(repo, issue, "olive", "/floorforge prove"),
    ]);
    const reasons = ["reed has no write", "nobody has no write", "no new comment", "is /floorforge feature"];
    expect(tried).toMatchObject(reasons.map((why) => ({ code: 0, goal: { skipped: expect.stringContaining(why) } })));
    expect(ownComments(issue)).toEqual([]);
  });

  test("MCP's tools and the API take an issue or a pull request, and name the cause of a wrong number", async () => {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], cwd: clone(), env }),
    );
    const call = (name, input) => client.callTool({ name, arguments: input });
    const started = async (name, input) => {
      const { structuredContent: goal } = await call(name, input);
      return (await forge.command(goal, "cancel")).text;
    };
    try {
      const issue = github.issue("olive", "Wax", "It stamps words in wax.");
      const { made } = forked(RIGHT, "It stamps words in ink.");
      expect(await started("start_feature", { issue: issue.number, text: "In red." })).toMatch(/in wax.*In red/s);
      expect(await started("start_proof", { pr: made.number })).toContain("in ink");
      expect(await started("start_proof", { pr: made.number, issue: issue.number })).toContain("in wax");
      const { goal } = await forge.json("/v1/repository-goals", {
        kind: "feature",
        folder: clone(),
        issue: issue.number,
      });
      expect((await forge.command(goal, "cancel")).text).toContain("in wax");
      expect(JSON.stringify(await call("start_proof", { pr: issue.number }))).toContain("GitHub has no pull request");
      expect(JSON.stringify(await call("revise_pull_request", { pr: made.number }))).toContain("is a fork's");
      expect(JSON.stringify(await call("start_feature", { issue: made.number }))).toContain("not an issue");
    } finally {
      await client.close();
    }
  });
});

test.runIf(await has("actionlint"))("the workflow passes actionlint, against the Action's own inputs", async () => {
  const read = (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");
  const workflow = read("examples/github/floorforge.yml").replace("OWNER/floorforge@COMMIT", "./floorforge");
  const lint = (text) => {
    const files = { ".github/workflows/floorforge.yml": text, "floorforge/action.yml": read("action.yml") };
    return execa("actionlint", { cwd: repositoryWith(mkdtempSync(join(forge.dir, "lint")), files), reject: false });
  };
  expect(await lint(workflow)).toMatchObject({ exitCode: 0, stdout: "" });
  expect((await lint(workflow.replace("budget:", "bugdet:"))).stdout).toContain('input "bugdet" is not defined');
});
