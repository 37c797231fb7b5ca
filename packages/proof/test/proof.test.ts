import { policyFor } from "@floorforge/contracts";
import { describe, expect, test } from "vitest";
import { floorLack, goalLack } from "../src/index.ts";

const at = (commit, rules = "checks") => ({ commit, rules });
const [TESTS, CANDIDATE, TRUNK, EXAM, EXAMINED] = ["tests", "candidate", "trunk", "exam", "examined"].map((name) =>
  at(name),
);
const SOUND = {
  repeats: { ran: true, runs: 5, unsteady: [], excused: [] },
  mutants: { ran: true, tried: 4, caught: 2, survivors: [] },
  spoiled: { ran: true, assertions: 1, unmoved: [] },
};
const FLOOR = {
  red: { kind: "red", sound: true, tests: TESTS },
  checked: { kind: "checked", outcome: "passed", tests: TESTS, candidate: CANDIDATE },
  gate2: { kind: "reviewed", task: "vex.gate2", approved: true, candidate: CANDIDATE },
  approval: { kind: "reviewed", task: "elira.approve", approved: true, candidate: CANDIDATE },
  tried: { kind: "tried", trials: SOUND, candidate: CANDIDATE },
  landed: { kind: "landed", candidate: CANDIDATE, trunk: TRUNK },
};
const SAT = { kind: "sat", outcome: "passed", exam: EXAM, on: EXAMINED, dropped: [], summary: "" };
const VETTED = { kind: "red", sound: true, exam: EXAM };

/** A proven goal, with these of its floor's facts changed, or removed by null. */
const dossier = (changes = {}, { before = [], after = [], ...rest } = {}) => {
  const facts = Object.entries(FLOOR).flatMap(([name, fact]) =>
    changes[name] === null ? [] : { ...fact, ...changes[name] },
  );
  return {
    policy: policyFor({ thorough: false }),
    floors: [{ id: "a", evidence: [...before, ...facts, ...after] }],
    exam: [VETTED, SAT],
    run: { on: EXAMINED, holds: ["a"], sealedAs: "sealed" },
    ...rest,
  };
};
const lack = (...args) => floorLack(dossier(...args), "a", "examined");
const trials = (changes) => ({ tried: { trials: { ...SOUND, ...changes } } });
const caught = (count) => trials({ mutants: { ...SOUND.mutants, caught: count } });
const STRENGTHENED = { before: [{ kind: "wrote", purpose: "strengthen" }] };

describe("a floor", () => {
  test("is proven on the commit of the latest run and on its seal, and on no other", () => {
    expect(["examined", "sealed", "trunk"].map((commit) => floorLack(dossier(), "a", commit))).toEqual([
      undefined,
      undefined,
      "No check has run on these files.",
    ]);
    expect(lack({}, { run: { on: EXAMINED, holds: [] } })).toMatch(/Not all of its checks passed/);
  });

  test("that has failed on the trunk is not proven by a later run, but by a new landing", () => {
    const faltered = { kind: "faltered", on: TRUNK };
    const fix = { kind: "reopened" };
    expect(lack({}, { after: [faltered] })).toMatch(/do not always pass now/);
    const ended = (as) => ({ kind: "ended", as });
    expect(lack({}, { after: [fix, ended("unchanged"), faltered, ended("blocked")] })).toMatch(
      /do not always pass now/,
    );
    expect(lack({}, { before: [FLOOR.landed, faltered, fix] })).toBeUndefined();
  });

  test.each(Object.keys(FLOOR))("is not proven without its fact %s", (name) => {
    expect(lack({ [name]: null })).toBeDefined();
  });

  test.each(["checked", "gate2", "approval", "tried", "landed"])(
    "cannot borrow %s from another commit or other checks",
    (name) => {
      expect(lack({ [name]: { candidate: at("other") } })).toBeDefined();
      expect(lack({ [name]: { candidate: at("candidate", "other checks") } })).toBeDefined();
    },
  );

  test.each([
    [{ red: { sound: false } }, /not tried before the work/],
    [{ red: { tests: at("tests", "other checks") } }, /not tried before the work/],
    [{ checked: { outcome: "unmatched" } }, /have not passed/],
    [{ approval: { approved: false } }, /elira.approve has not approved/],
    [trials({ repeats: { ...SOUND.repeats, unsteady: [{ criterion: "It works" }] } }), /only sometimes/],
    [trials({ spoiled: { ...SOUND.spoiled, unmoved: ["It works"] } }), /let wrong code pass/],
    [caught(1), /let wrong code pass/],
  ])("is not proven by faulty evidence (%#)", (changes, why) => {
    expect(lack(changes)).toMatch(why);
  });

  test("whose checks were strengthened needs one mutant caught, and live assertions", () => {
    expect(lack(caught(1), STRENGTHENED)).toBeUndefined();
    expect(lack(caught(0), STRENGTHENED)).toMatch(/caught none/);
    expect(lack(trials({ spoiled: { ...SOUND.spoiled, unmoved: ["It works"] } }), STRENGTHENED)).toMatch(/disarms/);
  });

  test("loses its proof to a fix that is not proven, and a fix that changes nothing does not bring it back", () => {
    const fix = (as) => [{ kind: "reopened" }, { kind: "ended", as }];
    expect(lack({}, { after: fix("unchanged") })).toBeUndefined();
    expect(lack({}, { after: fix("blocked") })).toBe("It has not landed.");
    expect(lack({}, { after: [...fix("blocked"), ...fix("unchanged")] })).toBe("It has not landed.");
  });
});

test.each([
  [[VETTED, SAT], undefined],
  [[VETTED], "The exam has not run."],
  [[SAT], "The exam was not tried before the work."],
  [[VETTED, SAT, { ...SAT, outcome: "failed" }], "The exam has not passed. "],
  [[VETTED, { ...SAT, on: TRUNK }], "The exam has not run on these files."],
  [[VETTED, { ...SAT, dropped: ["x"] }], 'The exam\'s check "x" was left out without a ruling.'],
  [[VETTED, { kind: "ruled", rulings: [{ criterion: "x", fault: "exam" }] }, { ...SAT, dropped: ["x"] }], undefined],
])("a goal of live floors is met only by its exam (%#)", (exam, expected) => {
  expect(goalLack(dossier({}, { exam }), "examined")).toBe(expected);
});

test("a goal without floors is not met", () => {
  expect(goalLack(dossier({}, { floors: [] }), "examined")).toBe("It has no floor.");
});
