import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answers, blueprint, featureScript } from "@floorforge/testkit/feature";
import { type Forge, startForge } from "@floorforge/testkit/forge";
import { builds, done, reply, source, submit, tool, turns, write, wrongSource } from "@floorforge/testkit/project";
import { afterAll, beforeAll, expect, test } from "vitest";
import { git, repositoryWith, writeFiles } from "./support.ts";

const REQUEST = "Make the post office better";
const GUIDE = "Sign every module with a small armadillo.";
const ESSENTIAL = "export const counter = 'the marble counter';\n";
const NOTEBOOK = {
  cells: [
    { cell_type: "code", source: ["rate = 3\n", "rate * 2"], outputs: [{ data: { "image/png": "UElDVFVSRQ==" } }] },
  ],
};
const FIXED = `${source("ink")}// armadillo\n`;

const claim = (problem, more) => ({
  confidence: 90,
  file: "lib/ink.mjs",
  line: 1,
  problem,
  remedy: "Mend it.",
  ...more,
});
const FINDINGS = {
  Simplicity: [claim("I would name it otherwise.")],
  Bugs: [
    claim("It may be slow.", { bug: true, confidence: 79 }),
    claim("It stamps null.", { bug: true, confidence: 85 }),
  ],
  Conventions: [claim("It is unsigned.", { contradicts: "R1", criterion: "ink is signed" })],
};

const model = featureScript(["ink"], {
  "elira.discover": answers({
    ...{ problem: "Words go unstamped.", behaviour: "They get stamps." },
    questions: [{ text: "Better in what way?", recommended: "Faster." }],
  }),
  "alba.explore": (call) =>
    turns(
      call,
      [
        tool("read_file", { path: "rates.ipynb" }),
        tool("read_file", { path: "lib/counter.mjs" }),
        tool("grep", { pattern: "SECRET" }),
      ],
      [
        submit({
          findings: `Explorer ${call.attempt} saw lib/counter.mjs:1.`,
          essentialFiles: ["lib/counter.mjs"],
          unfamiliarLibraries: ["inkpad 2"],
        }),
      ],
    ),
  "alba.library": answers({ findings: "inkpad 2 dries quickly." }),
  "elira.clarify": answers({
    requirements: ["Every module is signed."],
    questions: [
      { text: "Which colour?", recommended: "Black ink." },
      { text: "Which side?", recommended: "The right side." },
    ],
  }),
  "elira.design": (call) =>
    reply(
      submit(blueprint(["ink"], { components: `Built the ${/(Minimal|Clean|Pragmatic): /.exec(call.text)[1]} way.` })),
    ),
  "vex.checks": (call) => {
    const [file, word, criterion] =
      call.floor === "ink" ? ["ink", ":ink", "ink stamps a word"] : ["signed", "armadillo", "ink is signed"];
    const checks = [{ criterion, command: `sh test/${file}.sh`, tests: [] }];
    return turns(call, [write(`test/${file}.sh`, `grep -qF '${word}' lib/ink.mjs\n`), submit({ checks })]);
  },
  // The first floor goes the long way, so that every task of the pipeline is seen.
  "david.build": (call) =>
    call.floor === "ink"
      ? turns(call, [write("lib/ink.mjs", wrongSource("ink")), done("Too strict.")])
      : builds(call, write("lib/ink.mjs", FIXED)),
  "elira.dispute": answers({ upheld: false, ruling: "It stands." }),
  "steven.fix": (call) => builds(call),
  "vex.review": (call) => reply(submit({ findings: FINDINGS[/title="Your focus">\n(\w+)/.exec(call.text)[1]] })),
});

let forge: Forge;
let repo = "";
let goal = { id: "", slug: "" };
const waits = [];
const onBranch = (path) => git(repo, "show", `floorforge/${goal.slug}:${path}`);

beforeAll(async () => {
  forge = await startForge(model);
  repo = repositoryWith(join(forge.dir, "office"), {
    ".gitignore": ".env\n",
    "AGENTS.md": GUIDE,
    "lib/counter.mjs": ESSENTIAL,
    "rates.ipynb": JSON.stringify(NOTEBOOK),
  });
  writeFiles(repo, { ".env": "SECRET=tapir-4417\n", "draft.txt": "SECRET unsaved okapi\n" });
  const waited = async (ran) => {
    goal = JSON.parse(ran.stdout);
    waits.push({ ...ran, goal, builders: forge.model.of("vex.checks").length });
  };
  const viaApi = async (body) => {
    await forge.command(goal, "answers", { ...body, round: goal.round });
    goal = await forge.settled(goal);
    waits.push({ goal, builders: forge.model.of("vex.checks").length });
  };
  await waited(await forge.cli("feature", REQUEST, "--repo", repo, "--thorough", "--json"));
  await viaApi({ answers: { V1: "Give words an ink stamp." } });
  await forge.servers[0].stop();
  await forge.start();
  await forge.ready();
  await waited(await forge.cli("answer", goal.id, "q1=Violet ink.", "--round", `${goal.round}`, "--json"));
  await viaApi({ choice: "clean" });
  await viaApi({ answers: { F2: "skip" } });
  await waited(await forge.cli("answer", goal.id, "--approve", "--round", `${goal.round}`, "--json"));
}, 300_000);
afterAll(() => forge?.[Symbol.asyncDispose]());

test("the goal waits for each decision, across a restart, and builds nothing before its approval", () => {
  const asked = waits.map(({ goal }) => [
    goal.waitingFor,
    (goal.questions ?? goal.choices)?.map(({ id }) => id).join(),
  ]);
  expect(asked).toEqual([
    ["answers", "V1"],
    ["answers", "Q1,Q2"],
    ["approval", "minimal,clean,pragmatic"],
    ["answers", "F1,F2"],
    ["answers", "forge"],
    [undefined, undefined],
  ]);
  expect(waits.map(({ code }) => code)).toEqual([3, undefined, 3, undefined, undefined, 0]);
  expect(waits[0].stderr).toMatch(/Better in what way\?\s+Recommended: Faster\./);
  expect(waits[2]).toMatchObject({
    builders: 0,
    goal: { choices: [{ recommended: true }, { recommended: false }, {}] },
  });
});

const PAPERS = [
  "01-discovery",
  "02-exploration",
  "03-requirements",
  "04-architecture",
  "05-implementation",
  "06-review",
];
const FLOOR_TASKS = [
  "alba.research",
  "vex.gate1",
  "vex.checks",
  "david.build",
  "steven.fix",
  "rescue.rebuild",
  "elira.dispute",
  "vex.gate2",
  "elira.approve",
];
const NEEDS = {
  "elira.discover": 0,
  "vex.exam": 0,
  ...{
    "alba.explore": 1,
    "alba.survey": 1,
    "alba.library": 0,
    "elira.clarify": 2,
    "elira.design": 3,
    "elira.compare": 3,
  },
  ...Object.fromEntries(FLOOR_TASKS.map((task) => [task, 4])),
  ...{ "alba.research": 0, "vex.review": 4, "elira.summarize": 6 },
};

test("the table below names every task that ran", () => {
  expect(new Set(forge.model.calls.map(({ task }) => task))).toEqual(new Set(Object.keys(NEEDS)));
});

test.each(Object.entries(NEEDS))("%s gets the request and the first %i papers verbatim", (task, count) => {
  for (const { text, tools } of forge.model.of(task)) {
    expect(text).toContain(REQUEST);
    for (const paper of PAPERS.slice(0, count)) expect(text).toContain(onBranch(`.forge/${paper}.md`));
    if (task !== "vex.gate1") expect(text.includes(GUIDE)).toBe(!tools.includes("web_fetch"));
  }
});

test("the papers hold each agent's findings and each decision, and tell decisions from assumptions", () => {
  expect(onBranch(".forge/01-discovery.md")).toContain("Give words an ink stamp.");
  for (const found of ["Explorer 1 saw", "Explorer 2 saw", "Explorer 3 saw", "inkpad 2 dries quickly."])
    expect(onBranch(".forge/02-exploration.md")).toContain(found);
  expect(onBranch(".forge/03-requirements.md")).toMatch(
    /user's decisions.*Violet ink\..*Assumptions.*The right side\./s,
  );
  expect(onBranch(".forge/04-architecture.md").match(/Built the \w+ way/g)).toEqual(["Built the Clean way"]);
  expect(onBranch(".forge/05-implementation.md")).toMatch(/5 and Rescue.*review-fixes.*added: "lib\/ink.mjs"/s);
  expect(onBranch(".forge/07-summary.md")).toContain("Stamps.");
});

test("architects, testers and builders get the essential files, and the library researcher no code", () => {
  for (const task of ["elira.design", "vex.checks", "david.build", "steven.fix", "rescue.rebuild"])
    for (const { text } of forge.model.of(task)) expect(text).toContain(ESSENTIAL);
  const [{ text, tools }] = forge.model.of("alba.library");
  expect(text).not.toContain("counter");
  expect(tools).not.toContain("read_file");
});

test("explorers, architects and reviewers cannot write", () => {
  for (const task of ["alba.explore", "elira.design", "vex.review"]) {
    expect(new Set(forge.model.of(task).map(({ stage }) => stage)).size).toBe(3);
    expect(forge.model.of(task)[0].tools.filter((name) => /write|edit|delete/.test(name))).toEqual([]);
  }
});

test("reviewers see the diff; only findings that stand and are picked get fixed, under a check", () => {
  for (const { text } of forge.model.of("vex.review")) expect(text).toContain(`+${source("ink")}`);
  const paper = onBranch(".forge/06-review.md");
  expect(paper).toMatch(
    /Chosen for fixing.*unsigned.*user's choice.*stamps null.*Dropped.*name it otherwise.*may be slow/s,
  );
  expect(forge.model.of("david.build", "review-fixes")[0].text).toContain(paper);
  expect(forge.model.of("vex.checks", "review-fixes")[0].text).toContain('<data source="test/ink.sh">');
  expect(onBranch("lib/ink.mjs")).toBe(FIXED);
  expect(onBranch(".forge/report.md")).toMatch(/ink is signed\*\* \(real\)\s+PASSED/);
});

test("lines are numbered, notebooks read as cells, and ignored or uncommitted files reach nobody", () => {
  const everything = forge.model.calls.map(({ text }) => text).join();
  expect(everything).toContain("# %% cell 1 [code]\nrate = 3\nrate * 2");
  expect(everything).toContain(`1\t${ESSENTIAL}\n</data>`);
  expect(everything).not.toMatch(/UElDVFVSRQ|tapir-4417|unsaved okapi/);
  expect(waits[0].stderr).toContain("Uncommitted changes are left out: draft.txt.");
  expect(readFileSync(join(repo, "draft.txt"), "utf8")).toBe("SECRET unsaved okapi\n");
});
