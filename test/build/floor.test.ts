import {
  builds,
  check,
  done,
  everyBuilder,
  nodeTest,
  reject,
  reply,
  run,
  source,
  sourcePath,
  submit,
  testPath,
  testSource,
  turns,
  write,
  wrongSource,
} from "@floorforge/testkit/project";
import { describe, expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build } = scenarios({ without: ["trials"] });

const writes = (content) => (call) => builds(call, write(sourcePath(call.floor), content));
const submitsChecks = (call, content, ...checks) => turns(call, [write(testPath("ink"), content), submit({ checks })]);

describe.concurrent("checks", () => {
  test("that pass before any work block the floor, and no builder is paid", async () => {
    const { goal, stages } = await build(["ink"], {
      "vex.checks": () => reply(submit({ checks: [{ ...check("ink"), command: "true", tests: [] }] })),
    });
    expect(goal.floor.ink).toMatchObject({ status: "blocked", reason: expect.stringContaining("No check fails") });
    expect([stages("vex.checks"), stages("david.build")]).toEqual([3, 0]);
  });

  test("cannot be rewritten by a builder's tools or commands", async () => {
    const { goal, calls } = await build(["ink"], {
      "david.build": (call) => turns(call, [write("test/ink.sh", "true")], [run("echo true >test/ink.sh")], [done()]),
    });
    expect(
      calls("david.build")
        .at(-1)
        .results.match(/locked/g).length,
    ).toBeGreaterThanOrEqual(2);
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
  });

  test("fail when the code exits 0 before the named test is reported", async () => {
    const { goal } = await build(["ink"], {
      "vex.checks": (call) =>
        submitsChecks(call, testSource("ink"), { ...check("ink"), command: nodeTest(testPath("ink")) }),
      "david.build": writes(`process.exit(0);\n${wrongSource("ink")}`),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
  });

  test("with a wrong test name are corrected by Vex at no iteration", async () => {
    const { goal, stages } = await build(["ink"], {
      "vex.checks": (call) =>
        submitsChecks(call, testSource("ink"), {
          ...check("ink"),
          tests: [call.attempt === 1 ? "inks" : "ink stamps"],
        }),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 1 });
    expect([stages("vex.checks"), stages("steven.fix")]).toEqual([2, 0]);
  });
});

describe.concurrent("a failure", () => {
  test("of the scan goes to Steven with its place, though the checks pass", async () => {
    const { goal, calls } = await build(["ink"], { "david.build": writes(`${source("ink")}// TO${"DO"}: the rest\n`) });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
    expect(calls("steven.fix")[0].text).toContain("lib/ink.mjs:2");
  });

  test("that outlasts five iterations goes to Rescue, who starts from the base", async () => {
    const litter = (call) => builds(call, write("litter.txt", `${call.attempt}`));
    const { goal, stages, clone } = await build(["ink"], { "david.build": litter, "steven.fix": litter });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 5, rescued: true });
    expect([stages("david.build"), stages("steven.fix"), stages("vex.gate2")]).toEqual([2, 3, 1]);
    expect(await (await clone()).git("ls-files")).not.toContain("litter.txt");
  });

  test("that outlasts Rescue skips the dependants, until a fix lets them go on", async () => {
    let mended = false;
    const scene = await build(
      ["ink", "north", "south", "desk"],
      everyBuilder((call) => (call.floor === "north" && !mended ? writes(wrongSource("north"))(call) : undefined)),
    );
    const statuses = ({ floors }) => floors.map(({ status }) => status);
    expect(statuses(scene.goal)).toEqual(["live", "blocked", "live", "skipped"]);
    const blocked = await scene.clone();
    expect(await blocked.git("ls-files")).not.toContain("north");
    expect(await blocked.read(".forge/report.md")).toContain("NOT PROVEN: the floor is skipped");

    mended = true;
    await scene.command("fix", { floor: 2 });
    expect(statuses(await scene.settled())).toEqual(["live", "live", "live", "live"]);
    expect(await (await scene.clone()).git("rev-list", "HEAD")).toContain(await blocked.git("rev-parse", "HEAD"));
  });
});

describe.concurrent("a review", () => {
  test("at gate 1 sends research back twice, then attaches its concerns", async () => {
    const { goal, stages, calls } = await build(
      ["ink"],
      { "vex.gate1": () => reject("Ink may smudge.") },
      { thorough: true },
    );
    expect([goal.status, stages("alba.research")]).toEqual(["met", 3]);
    expect(calls("david.build")[0].text).toContain("Ink may smudge.");
  });

  test.for([
    ["vex.gate2", "code", 0],
    ["elira.approve", "research", 1],
  ])("by %s that blames the %s reaches Steven whole", async ([task, cause, researches]) => {
    const { goal, stages, calls } = await build(["ink"], {
      [task]: ({ attempt }) => (attempt === 1 ? reject("Empty words crash it.", cause) : undefined),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
    expect(stages("alba.research")).toBe(researches);
    expect(calls("steven.fix")[0].text).toContain("Empty words crash it.");
    const told = (words) =>
      ["david.build", "steven.fix", "vex.gate2", "elira.approve"].filter((one) => calls(one)[0].text.includes(words));
    expect(told("The red run:")).toEqual(["david.build"]);
    expect(told("diff --git a/test/")).toEqual(["vex.gate2"]);
  });

  test("that approves with a reservation tells the user", async () => {
    const { goal, events } = await build(["ink"], {
      "vex.checks": (call) =>
        submitsChecks(call, "grep -q :ink lib/ink.mjs", { criterion: 1, command: `sh ${testPath("ink")}`, tests: [] }),
      "elira.approve": () => reply(submit({ verdict: "approve", issues: ["Only Latin words get ink."] })),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 1 });
    expect((await events("floor.notice")).map(({ message }) => message)).toContain(
      "Elira approves, but notes: Only Latin words get ink.",
    );
  });

  test("without a verdict is a rejection", async () => {
    const { goal } = await build(["ink"], {
      "vex.gate2": ({ attempt }) => (attempt === 1 ? { text: "Looks fine to me." } : undefined),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 2 });
  });
});

describe.concurrent("a dispute", () => {
  test("that is upheld has the check rewritten, costs no iteration and is in the report", async () => {
    const { goal, clone } = await build(["ink"], {
      "vex.checks": (call) =>
        submitsChecks(call, testSource("ink", call.attempt === 1 ? "word;ink" : "word:ink"), check("ink")),
      "david.build": (call) => turns(call, [write(sourcePath("ink"), source("ink")), done("It expects a semicolon.")]),
      "elira.dispute": () => reply(submit({ upheld: true, ruling: "Expect a colon." })),
    });
    expect(goal.floor.ink).toMatchObject({ status: "live", iterations: 1 });
    expect(await (await clone()).read(".forge/report.md")).toMatch(/upheld.*semicolon.*Expect a colon/);
  });

  test("is heard at most twice, and never stands in for a passing check", async () => {
    const { goal, stages } = await build(["ink"], {
      ...everyBuilder(() => reply(done("The check is unfair."))),
      "elira.dispute": () => reply(submit({ upheld: false })),
    });
    expect(goal.floor.ink).toMatchObject({ status: "blocked", iterations: 5 });
    expect([stages("elira.dispute"), stages("vex.gate2")]).toEqual([2, 0]);
  });
});

test.concurrent("a complaint about a live floor gets a check that reproduces it before Steven patches", async () => {
  const complaint = { criterion: "It has a notice", command: "sh test/notice.sh", tests: [] };
  const scene = await build(["ink"], {
    "vex.checks": (call) =>
      call.attempt === 1
        ? submitsChecks(call, testSource("ink"), check("ink"))
        : turns(call, [write("test/notice.sh", "test -f NOTICE\n"), submit({ checks: [complaint] })]),
    "steven.fix": (call) => builds(call, write("NOTICE", "Pangolin post\n")),
  });
  await scene.command("fix", { floor: "INK", problem: "The notice is missing." });
  expect((await scene.settled()).status).toBe("met");
  expect(scene.calls("vex.checks").at(-1).text).toContain("The notice is missing.");
  const report = await (await scene.clone()).read(".forge/report.md");
  expect(report.split("## The exam")[0].match(/PASSED/g)).toHaveLength(2);
});
