import { appendFileSync } from "node:fs";
import { join } from "node:path";
import {
  builds,
  check,
  done,
  everyBuilder,
  exam,
  examPath,
  plan,
  reply,
  run,
  source,
  sourcePath,
  submit,
  testPath,
  testSource,
  tool,
  turns,
  write,
} from "@floorforge/testkit/project";
import { describe, expect, test } from "vitest";
import { scenarios } from "../support/scenarios.ts";

const { build } = scenarios({ without: ["trials"] });

const INK = sourcePath("ink");
const CONSTANT = 'export const ink = () => "word" + ":ink";\n';
const examines = (...ids) => ({ "vex.exam": (call) => exam(call, ids) });
const shell = (criterion, script) => ({
  file: write(`exam/${criterion}.sh`, script),
  check: { quote: "stamps words", criterion, command: `sh exam/${criterion}.sh`, tests: [] },
});
const sets = (call, ...parts) =>
  turns(call, [...parts.map(({ file }) => file), submit({ checks: parts.map((part) => part.check) })]);
const overrules = (criterion) => () =>
  reply(submit({ rulings: [{ criterion, fault: "exam", reason: "Nobody asked for gold." }] }));

describe.concurrent("the exam", () => {
  test("finds what the plan left out, has it built, and is delivered with a receipt that covers all", async () => {
    const { goal, forge, clone, stages } = await build(["ink"], {
      ...examines("ink", "north"),
      "david.build": (call) =>
        call.floor === "ink" ? undefined : builds(call, write(sourcePath("north"), source("north"))),
    });
    expect(goal.floors.map(({ id, status }) => `${id} ${status}`)).toEqual(["ink live", "exam-1 live"]);
    expect([goal.status, stages("vex.exam"), stages("vex.checks")]).toEqual(["met", 2, 1]);
    const { folder, git, read } = await clone();
    expect(await git("log", "--format=%s", "--", examPath(2))).toBe(
      "Add the exam, the plan, the report and the receipt",
    );
    expect(await read(".forge/report.md")).toMatch(
      /^# Report.*\n\n## What you asked for[^#]*stamps words.* \| examined and passed/,
    );

    const again = await forge.cli("verify", folder, "--rerun");
    expect([again.code, again.stdout]).toEqual([0, expect.stringContaining("3 of 3 checks passed")]);
    appendFileSync(join(folder, ".forge/report.md"), "All is well.\n");
    expect(await forge.cli("verify", folder)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("changed: .forge/report.md"),
    });
  });

  test("blocks code that is fitted to each exam in turn, which then does not verify, until a fix mends it", async () => {
    let honest = false;
    const fitted = (call) => {
      const words = ["word", ...new Set(call.text.match(/unseen\d/g))];
      return `export const ink = (word) => (${JSON.stringify(words)}.includes(word) ? word + ":ink" : word);\n`;
    };
    const scene = await build(["ink"], {
      ...examines("ink"),
      ...everyBuilder((call) => (honest ? undefined : builds(call, write(INK, fitted(call))))),
    });
    expect(scene.goal).toMatchObject({
      status: "blocked",
      reason: expect.stringContaining("still fails after 2 repairs"),
    });
    const { folder, git, read } = await scene.clone();
    expect(await git("ls-files", "exam")).toBe([examPath(1), examPath(2)].join("\n"));
    expect(await read(".forge/report.md")).toMatch(/stamps words.* \| \*\*FAILED/);
    const { code, stdout } = await scene.forge.cli("verify", folder, "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { valid: true, proven: false }]);

    honest = true;
    await scene.command("fix", { floor: "exam" });
    expect(await scene.settled()).toMatchObject({ status: "met", floor: { "exam-3": { status: "live" } } });
  });

  test("that a report has told of must pass after a fix, and so must a fresh one", async () => {
    const complaint = { criterion: "It has gold", command: "grep -qx 3 GOLD", tests: [] };
    const scene = await build(["ink"], {
      "vex.exam": (call) => sets(call, shell(`gold${call.attempt}`, `grep -qx ${Math.min(call.attempt, 3)} GOLD`)),
      "vex.checks": (call) =>
        call.attempt > 1 ? turns(call, [submit({ checks: [check("ink"), complaint] })]) : undefined,
      "david.build": (call) =>
        call.floor === "ink" ? undefined : builds(call, run(`seq ${call.floor.at(-1)} > GOLD`)),
      "steven.fix": (call) => builds(call, run("seq 3 > GOLD")),
    });
    expect([scene.goal.status, scene.stages("vex.exam")]).toEqual(["blocked", 3]);
    await scene.command("fix", { floor: "ink", problem: "Gold is missing." });
    const { status, reason } = await scene.settled();
    expect([status, scene.stages("vex.exam")], reason).toEqual(["met", 4]);
  });

  test("is out of every builder's reach and memory, and Vex sees no criterion, check or code", async () => {
    const search = [
      run("grep -r nseen[0-9] . ~ /tmp; git log --all -p"),
      tool("grep", { pattern: "nseen" }),
      tool("list_files", {}),
    ];
    const [ink] = plan(["ink"]).floors;
    const { calls, forge, id, goal } = await build(["ink"], {
      "elira.plan": () => reply(submit({ ...plan([]), floors: [{ ...ink, interfaces: "ink(word): string" }] })),
      "vex.exam": (call) => exam(call, ["ink"]),
      "vex.checks": (call) =>
        turns(call, [write(testPath("ink"), testSource("ink")), submit({ checks: [check("ink")] })]),
      "david.build": (call) => (call.floor === "ink" ? turns(call, search, [write(INK, CONSTANT), done()]) : undefined),
    });
    expect(goal.status).toBe("met");
    expect(calls("david.build", "ink").at(-1).text).not.toMatch(/unseen\d|round-1/);
    expect(calls("david.build", "exam-1").at(-1).text).not.toMatch(/unseen2|round-2/);
    const { records } = await forge.json("/v1/memory");
    expect(records.filter(({ goalId }) => goalId === id).map(({ floor }) => floor)).toEqual(["ink"]);
    for (const { text } of calls("vex.exam")) {
      expect(text).toContain("ink(word): string");
      expect(text).not.toMatch(/ink stamps a word|test\/ink\.test|Export ink from|"word" \+/);
    }
  });

  test("loses an overruled check with its file, at no further cost, and the report gives the reason", async () => {
    const { goal, stages, clone } = await build(["ink"], {
      "vex.exam": (call) => sets(call, shell("fair", `test -s ${INK}`), shell("gilded", "test -f GOLD")),
      "elira.triage": overrules("gilded"),
    });
    expect([goal.status, goal.floors.length, stages("vex.exam")]).toEqual(["met", 1, 1]);
    const { git, read } = await clone();
    expect(await git("ls-files", "exam")).toBe("exam/fair.sh");
    expect(await read(".forge/report.md")).toContain("gilded: Nobody asked for gold.");
  });

  test("that is overruled as a whole is written again, and after three tries the goal is blocked", async () => {
    const { goal, stages, clone } = await build(["ink"], {
      "vex.exam": (call) => sets(call, shell("gilded", "test -f GOLD")),
      "elira.triage": overrules("gilded"),
    });
    expect([goal.status, stages("vex.exam")]).toEqual(["blocked", 3]);
    expect(await (await clone()).read(".forge/report.md")).toContain("overruled the whole exam");
  });

  test("that passes before any work goes back, and without a sound one the goal is not met", async () => {
    const { goal, calls } = await build(["ink"], { "vex.exam": (call) => sets(call, shell("idle", "true")) });
    expect(calls("vex.exam").at(-1).text).toContain("No check fails");
    expect(goal).toMatchObject({ status: "blocked", reason: expect.stringContaining("no sound exam in 3 tries") });
  });

  test("is mended without retyping its checks, and a shortened quote stands for its whole passage", async () => {
    const { file, check: idle } = shell("idle", "true");
    const { goal, clone, stages } = await build(["ink"], {
      "vex.exam": (call) =>
        turns(
          call,
          call.attempt === 1
            ? [file, write("package.json", "{}"), submit({ checks: [{ ...idle, quote: "A small … post office" }] })]
            : [shell("idle", `test -s ${INK}`).file, submit({ checks: null })],
          [submit({ checks: null })],
        ),
    });
    expect([goal.status, stages("vex.exam")]).toEqual(["met", 2]);
    expect(await (await clone()).read(".forge/report.md")).toMatch(/stamps words.* \| examined and passed/);
  });

  test("never overwrites a file of the project's", async () => {
    const { goal, clone } = await build(["ink"], {
      "david.build": (call) => builds(call, write(INK, source("ink")), write("exam/first.sh", "# David's own\n")),
      "vex.exam": (call) =>
        call.attempt === 1
          ? sets(call, shell("first", `test -s ${INK}`))
          : turns(call, [
              tool("delete_file", { path: "exam/first.sh" }),
              ...sets({ turn: 0 }, shell("second", `test -s ${INK}`)).calls,
            ]),
    });
    expect(goal.status).toBe("met");
    expect(await (await clone()).read("exam/first.sh")).toBe("# David's own\n");
  });
});
