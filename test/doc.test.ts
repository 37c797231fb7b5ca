import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { type Script, type StandInModel, startModel } from "@floorforge/testkit/model";
import { reply, script, shellChecks, submit, tool, turns } from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { bearer, raw } from "./gateway/support.ts";

const draft = (document) => submit({ document });
const critique = (...critical) => submit({ critical, suggestions: [] });
const readLedger = tool("read_file", { path: "src/ledger.js" });

let forge: Forge;
let gemini: StandInModel;
let openai: StandInModel;
let repo: string;
/** What each vendor's model does in the present test. */
let act: Record<string, Script>;

beforeAll(async () => {
  gemini = await startModel((call) => act.gemini(call), { provider: "gemini" });
  openai = await startModel((call) => act.openai(call), { provider: "openai" });
  const anthropic = script(["ink"], { ...shellChecks, "*": (call) => act[call.task]?.(call) });
  forge = await startForge(anthropic, {
    env: { ...gemini.env, ...openai.env, FORGE_FALLBACK_MODEL: "gemini/gemini-3.8-flash" },
  });
  repo = join(forge.dir, "shop");
  write({
    "src/ledger.js": "export const quokka = 1;\n",
    "AGENTS.md": "Amounts are whole cents.\n",
    ".gitignore": "dist\n",
  });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], { cwd: repo });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Start");
}, 90_000);

beforeEach(() => {
  for (const model of [forge.model, gemini, openai]) model.calls.length = 0;
});

afterAll(async () => {
  await Promise.all([gemini.close(), openai.close(), forge[Symbol.asyncDispose]()]);
  expect([...gemini.violations, ...openai.violations]).toEqual([]);
});

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), content);
  }
}
const read = (path) => readFileSync(join(repo, path), "utf8");

test("three vendors review one round through their SDKs, and the one that is down is named and left out", async () => {
  const bothReading = Promise.withResolvers();
  const reviewer = (issue) => async (call) => {
    if (gemini.calls.length > 0 && forge.model.of("vex.critique").length > 0) bothReading.resolve();
    await bothReading.promise;
    return call.attempt === 1 ? turns(call, [readLedger], [critique(issue)]) : reply(critique());
  };
  act = {
    "david.draft": (call) =>
      call.attempt === 1
        ? turns(call, [readLedger], [draft("# Refunds\n\nSee `src/ghost.js`, src/ledger.js:90 and dist/app.js.")])
        : reply(draft("# Refunds\n\nSee src/ledger.js:1. Create `src/refund.js`.")),
    "vex.critique": reviewer("Claude misses the limits."),
    gemini: reviewer("Gemini misses the errors."),
    openai: () => ({ status: 503 }),
  };
  write({
    "floorforge.json": '{ "reviewers": ["Gemini", "openai"] }',
    "docs/explain-refunds.md": "---\ntitle: Mine\n---\nOld words\n",
  });

  const { code, stdout, stderr } = await forge.cli("doc", "Explain refunds", "--repo", repo);
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/Revising .*explain-refunds\.md.*Uncommitted changes are left out/s);
  expect(stdout).toMatch(
    /APPROVED after 2 rounds, for \S+\n {2}openai\/\S+: left out.*\nDocument: .*\nReview: .*\.review\.md$/,
  );
  expect(read("docs/explain-refunds.md")).toMatch(
    /^---\ntitle: Mine\ncreated: .*goal_id: g.*---\n\n# Refunds\n\nSee src/s,
  );
  expect(read("docs/explain-refunds.review.md")).toMatch(
    /\| 1 \| NEEDS_REVISION \| 4 \| 0 \| anthropic\S+ gemini.* \| openai/,
  );

  const revision = forge.model.of("david.draft").at(-1);
  expect(revision.results).toContain("quokka");
  for (const premise of [
    "Old words",
    "whole cents",
    "Claude misses",
    "Gemini misses",
    "src/ghost.js does not",
    "no line 90",
  ]) {
    expect(revision.text).toContain(premise);
  }
  expect(gemini.calls.at(-1).results).toContain("quokka");
  expect(gemini.calls.at(-1).text).not.toContain("Claude misses");
  // Gemini is also the fallback, and must not review in OpenAI's seat.
  expect(new Set(gemini.calls.map(({ stage }) => stage)).size).toBe(2);
  expect(openai.calls.length).toBeGreaterThan(1);
}, 90_000);

test("a vendor that was not chosen gets nothing, even as the fallback, and with no review nothing is approved", async () => {
  const refused = { status: 401 };
  act = {
    "david.draft": (call) => (call.nth === 1 ? refused : reply(draft("# Notes"))),
    "vex.critique": () => refused,
  };
  const waiting = await forge.build({ kind: "doc" });
  expect(waiting).toMatchObject({ status: "waiting", waitingFor: "provider" });
  const { code } = await forge.cli("resume", waiting.id, "--out", join(repo, "notes.md"));
  expect(code).toBe(1);
  expect(read("notes.md")).toContain("review_verdict: UNREVIEWED");
  expect([...gemini.calls, ...openai.calls]).toEqual([]);
}, 60_000);

test("a team's findings reach each other and the planner, and the scribe's edits are saved", async () => {
  const polish = (old_text) => submit({ document: null, edits: [{ old_text, new_text: "Polished lib/later.js" }] });
  act = {
    "alba.explore": ({ stage }) =>
      reply(submit({ findings: `Found in ${stage} at src/gone.js:3.`, essentialFiles: ["ledger.js"] })),
    "elira.draft": () => reply(submit({ document: "# Rough", absentPaths: ["lib/later.js"] })),
    "david.draft": (call) => turns(call, [polish("Smooth")], [polish("Rough")]),
    "vex.critique": () => reply(critique("None.")),
  };
  const args = [
    "Plan refunds",
    "--repo",
    join(repo, "src"),
    "--team",
    "--reviewers",
    "claude",
    "-o",
    join(repo, "plan.md"),
  ];
  const { code, stderr } = await forge.cli("doc", ...args);
  expect(code, stderr).toBe(0);
  expect(read("plan.md")).toContain("# Polished");
  expect(forge.model.of("david.draft").at(-1).text).toMatch(/# Rough.*Edit 1: The old text is not/s);
  const explorers = forge.model.of("alba.explore");
  expect(explorers).toHaveLength(6);
  for (const { stage } of explorers.slice(0, 3)) expect(explorers.at(-1).text).toContain(`Found in ${stage} `);
  const [{ text }] = forge.model.of("elira.draft");
  for (const { stage } of explorers) expect(text).toContain(`Found in ${stage} `);
  expect(text).toContain("whole cents");
  expect(text).toMatch(/Essential files:\s+- ledger\.js.*src\/gone\.js does not exist/s);
}, 60_000);

test("a refined plan that is not approved waits, with nothing built", async () => {
  act = { "vex.critique": () => reply(critique("The ink never dries.")) };
  const { code, stderr } = await forge.cli("build", "A stamp", "--refine-plan", "-n", "2");
  expect(code, stderr).toBe(3);
  expect(stderr).toMatch(/NEEDS_REVISION after 2 rounds.*The ink never dries/s);
  expect(forge.model.calls.map(({ task }) => task)).toEqual([
    "elira.plan",
    "vex.critique",
    "elira.plan",
    "vex.critique",
  ]);
  expect(forge.model.calls[1].text).toContain("ink stamps a word");
}, 60_000);

test("an upload that is too large, unknown or no pack is refused with its cause", async () => {
  const upload = (body, more = {}) => {
    const headers = { ...bearer(forge.env.FORGE_TOKEN), "content-type": "application/octet-stream", ...more };
    return raw(`${forge.url}/v1/uploads`, { method: "POST", headers, body });
  };
  const refusalOf = async (id) => {
    const repository = { upload: id, commit: "a".repeat(40), identity: "shop" };
    const response = await forge.api("/v1/goals", { kind: "doc", text: "A task", repository });
    return `${response.status} ${(await response.json()).detail}`;
  };
  expect(await upload("x", { "content-length": 501 * 1024 * 1024 })).toMatchObject({ status: 413 });
  expect(await upload("")).toMatchObject({ status: 400 });
  expect(await refusalOf("u0")).toMatch(/^400 .*unknown or has expired/);
  expect(await refusalOf(JSON.parse((await upload("no pack")).text).id)).toMatch(/^400 .*damaged/);
});

test("the author's conversation outlives a crash of every service", async () => {
  act = {
    "david.draft": (call) =>
      call.attempt === 2 && call.nth === 1 ? { hang: true } : reply(draft(`# Draft ${call.attempt}`)),
    "vex.critique": ({ attempt }) => reply(attempt === 1 ? critique("Too short.") : critique()),
  };
  const posted = await forge.post({ kind: "doc" });
  await until("the revision to begin", () => forge.model.of("david.draft").length === 2);
  await forge.servers.at(-1).stop("SIGKILL");
  await forge.start();
  await forge.ready();
  expect(await forge.settled(posted)).toMatchObject({ status: "met", rounds: [{}, { verdict: "APPROVED" }] });
  expect(forge.model.of("david.draft").at(-1).text).toMatch(/# Draft 1.*Too short\./s);
}, 90_000);
