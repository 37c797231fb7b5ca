import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanEnvironment } from "@floorforge/testkit/process";
import {
  builds,
  check,
  done,
  everyBuilder,
  plan,
  reply,
  shellChecks,
  source,
  sourcePath,
  submit,
  testPath,
  testSource,
  turns,
  write,
} from "@floorforge/testkit/project";
import { until } from "@floorforge/testkit/until";
import { afterAll, describe, expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

// Sandboxes share nothing, so a toolchain folder is the one way to change a check's luck from outside.
const outside = mkdtempSync(join(tmpdir(), "outside-"));
chmodSync(outside, 0o755);
afterAll(() => rmSync(outside, { recursive: true }));

const FORGE_SANDBOX_TOOLCHAINS = [outside, cleanEnvironment().FORGE_SANDBOX_TOOLCHAINS].filter(Boolean).join(":");
const { build, post } = scenarios({ env: { FORGE_SANDBOX: "bubblewrap", FORGE_SANDBOX_TOOLCHAINS } });

const INK = sourcePath("ink");
const tests = (content) => (call) => turns(call, [write(testPath("ink"), content), submit({ checks: [check("ink")] })]);
const IDLE = testSource("ink").replace(/equal\(ink.*"\)\)/, 'ink("word"))');
const commands = (...texts) =>
  reply(submit({ checks: texts.map((command) => ({ ...check("ink"), command, tests: [] })) }));
const STAMPS = `grep -qF '+ ":ink"' ${INK}`;

describe.concurrent("mutants", () => {
  test("that survive go to Vex once, and the score of her stronger checks is reported", async () => {
    const { goal, calls, clone } = await build(["ink"], {
      "vex.checks": (call) => tests(call.attempt === 1 ? IDLE : testSource("ink"))(call),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 1 });
    expect(calls("vex.checks").at(-1).text).toContain('lib/ink.mjs:1: word + ":ink" → word - ":ink"');
    expect(await (await clone()).read(".forge/report.md")).toContain("caught 3 of 3 planted faults (100%)");
  });

  test("that survive only in a replay do not stop it, though Vex has no recorded answer", async () => {
    const partly = `export const ink = (word) => (word.length > 99 || word.length < 0 ? 1 + 2 : word + ":ink");\n`;
    const first = await build(["ink"], {
      "vex.checks": tests(testSource("ink")),
      "david.build": (call) => builds(call, write(INK, partly)),
    });
    expect(first.stages("vex.checks")).toBe(2);
    const recording = await first.forge.json(`/v1/goals/${first.id}/recording`);
    const stages = recording.stages.filter(({ task, attempt }) => task !== "vex.checks" || attempt === 1);
    const again = await first.forge.build({ text: recording.goal, replay: { ...recording, stages } });
    expect([again.status, again.reason]).toEqual(["met", undefined]);
  });

  test("of which none is caught after that leave the floor unproven", async () => {
    const { goal, stages } = await build(["ink"], { "vex.checks": tests(IDLE) });
    expect(goal.floor.ink).toMatchObject({ status: "blocked", reason: expect.stringContaining("caught none of 3") });
    expect([stages("vex.checks"), stages("steven.fix")]).toEqual([2, 0]);
  });

  test("in a log line or a guard that no test reaches block no honest work, and are listed", async () => {
    const guarded = `export function ink(word) {\n  console.error("stamping " + word);\n  if (word.length > 999) return "";\n  return word + ":ink";\n}\n`;
    const { goal, clone } = await build(["ink"], {
      "vex.checks": tests(testSource("ink")),
      "david.build": (call) => builds(call, write(INK, guarded)),
    });
    expect(goal.status).toBe("met");
    const report = await (await clone()).read(".forge/report.md");
    expect(report).toMatch(/They did not notice these:\s+- lib\/ink\.mjs:3/);
    expect(report).not.toContain("lib/ink.mjs:2");
  });

  test("of an unknown language are reported as not run, like assertions of an unknown form", async () => {
    const { goal, clone } = await build(["ink"], {
      "vex.checks": () => commands("grep -q ink ink.cob"),
      "vex.exam": () =>
        reply(submit({ checks: [{ ...check("ink"), quote: "", command: "test -s ink.cob", tests: [] }] })),
      "david.build": (call) => builds(call, write("ink.cob", 'MOVE "ink" TO STAMP.\n')),
    });
    expect(goal.status).toBe("met");
    const report = await (await clone()).read(".forge/report.md");
    expect(report).toMatch(/Mutants: not run on ink\..*\n- Spoiled assertions: not run on ink\./);
  });
});

test.concurrent("code that switches the assertions off is not proven until it is mended", async () => {
  const disarming = `import assert from "node:assert/strict";\nimport { syncBuiltinESMExports } from "node:module";\nassert.equal = () => {};\nsyncBuiltinESMExports();\nexport const ink = (word) => word.trim();\n`;
  const { goal, calls, clone } = await build(["ink"], {
    "vex.checks": tests(testSource("ink")),
    "david.build": (call) => builds(call, write(INK, disarming)),
  });
  expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
  expect(calls("steven.fix")[0].text).toContain("the code under test disarms them");
  expect(await (await clone()).read(INK)).toBe(source("ink"));
});

describe.concurrent("a check that passes only sometimes", () => {
  // It fails two runs in five, so that twenty passes in a row come once in 27,000 tries. A floor has at most six.
  const LUCKY = "test ! -f luck || test $((RANDOM % 5)) -gt 1";

  /** Luck may carry a first candidate through five runs, so the scene is played until it does not. */
  async function untilSeen(floors, overrides) {
    for (;;) {
      const scene = await build(floors, overrides);
      if (scene.stages("steven.fix") > 0) return scene;
    }
  }

  test.for([
    ["its own floor", ["ink"]],
    ["a later floor that has made it so", ["ink", "north"]],
  ])("blocks %s", async ([, floors]) => {
    const culprit = floors.at(-1);
    const { goal, events } = await untilSeen(floors, {
      "vex.checks": (call) => (call.floor === "ink" ? commands(STAMPS, LUCKY) : shellChecks["vex.checks"](call)),
      ...everyBuilder((call) =>
        call.floor === culprit
          ? builds(call, write(sourcePath(culprit), source(culprit)), write("luck", ""))
          : undefined,
      ),
    });
    expect(goal.floor[culprit].status).toBe("blocked");
    expect((await events("floor.notice")).filter(({ message }) => message.includes("Flaky"))).toEqual([]);
  });

  test("fails the exam, though its first run passed", async () => {
    const command = `test -s ${INK} && test $((RANDOM % 4)) -gt 0`;
    const checks = [{ quote: "stamps", criterion: "It stamps", command, tests: [] }];
    let said = "";
    while (!said.includes("pass only sometimes")) {
      const scene = await post(["ink"], {
        "vex.exam": () => reply(submit({ checks })),
        "elira.triage": () => ({ hang: true }),
      });
      const sitting = async () => (await scene.events("stage.finished")).find(({ task }) => task === "sandbox.exam");
      said = (await until("the exam to run", sitting)).message;
      if (!said.includes("passed")) await scene.command("cancel");
    }
    expect(said).toContain("1 of the exam's 1 checks pass only sometimes");
  });

  test("blames no later floor when it fails on the trunk too, but its own floor is live no more", async () => {
    const { goal, events, clone, command, settled } = await build(["ink", "north"], {
      "vex.checks": (call) =>
        call.floor === "ink" ? commands(STAMPS, `test ! -f ${outside}/rain`) : shellChecks["vex.checks"](call),
      "david.build": ({ floor }) => void (floor === "north" && writeFileSync(join(outside, "rain"), "")),
    });
    expect(goal.floor.north).toMatchObject({ status: "live", iterations: 1 });
    expect((await events("floor.notice"))[0].message).toContain("Flaky");
    const { read } = await clone();
    const { predicate } = JSON.parse(atob(JSON.parse(await read(".forge/receipt.json")).payload));
    expect(predicate.summary.caveats).toContainEqual(expect.stringMatching(/^Excused as flaky.*ink stamps a word/));
    expect([goal.status, goal.floor.ink.status]).toEqual(["blocked", "blocked"]);

    rmSync(join(outside, "rain"));
    await command("fix", { floor: "ink" });
    expect((await settled()).status).toBe("met");
    const trials = (await events("stage.finished")).findLast(({ task }) => task === "sandbox.trials");
    expect(trials.data.result.trials.repeats.runs).toBe(20);
  });
});

describe.concurrent("criteria", () => {
  const [ink] = plan(["ink"]).floors;
  const acceptance = [
    ...ink.acceptance,
    { text: "It is exported", proof: "real" },
    { text: "It is neat", proof: "manual" },
  ];
  const planned = { "elira.plan": () => reply(submit({ ...plan([]), floors: [{ ...ink, acceptance }] })) };

  test("that have no check send the checks back, however often they are submitted", async () => {
    const { goal, calls, stages } = await build(["ink"], planned);
    expect(calls("vex.checks")[1].results).toMatch(/These have none:\n- It is exported$/);
    expect([goal.floor.ink.status, stages("david.build")]).toEqual(["blocked", 0]);
  });

  test("that only borrow another's test earn a second look", async () => {
    const { calls, goal } = await build(["ink"], {
      ...planned,
      "vex.checks": (call) =>
        turns(
          call,
          [
            write(testPath("ink"), testSource("ink")),
            submit({ checks: [check("ink"), { ...check("ink"), criterion: 2 }] }),
          ],
          [submit({ checks: null })],
        ),
    });
    expect(calls("vex.checks")[1].results).toContain("no test of its own, only those of others: It is exported");
    expect(goal.status).toBe("met");
  });
});

test.concurrent("a test that Steven adds is locked against later builders", async () => {
  const { calls, clone } = await build(["ink", "north"], {
    "david.build": (call) =>
      call.floor === "ink"
        ? builds(call)
        : turns(call, [write("test/again.test.mjs", "")], [write(sourcePath("north"), source("north")), done()]),
    "steven.fix": (call) => builds(call, write(INK, source("ink")), write("test/again.test.mjs", testSource("ink"))),
  });
  expect(calls("david.build", "north").at(-1).results).toContain("test/again.test.mjs is a locked test file");
  expect(await (await clone()).read("test/again.test.mjs")).toBe(testSource("ink"));
});

test.concurrent("a complaint that no check reproduces leaves a floor blocked by an earlier one", async () => {
  const notice = { criterion: "It has a notice", command: "test -f NOTICE", tests: [] };
  const scene = await post(["ink"], {
    "vex.checks": (call) => {
      if (call.text.includes("It is slow")) return { text: "I cannot reproduce it." };
      return call.text.includes("No notice") ? reply(submit({ checks: [notice] })) : shellChecks["vex.checks"](call);
    },
  });
  await scene.settled();
  await scene.command("fix", { floor: "ink", problem: "No notice." });
  expect((await scene.settled()).status).toBe("blocked");
  await scene.command("fix", { floor: "ink", problem: "It is slow." });
  const { status, floor } = await scene.settled();
  expect([status, floor.ink.status]).toEqual(["blocked", "blocked"]);
  expect(floor.ink.history).toMatchObject([
    { iterations: 1, ending: "live" },
    { problem: "No notice.", iterations: 5, rescued: true, ending: "blocked" },
    { problem: "It is slow.", iterations: 0, ending: "unchanged" },
  ]);
});
