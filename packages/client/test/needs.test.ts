import { expect, test } from "vitest";
import { fixTargets, isFinal, needOf, resumption } from "../src/needs.ts";

const goal = (fields) => ({ status: "waiting", tasks: [], budgetUsd: 20, ...fields });
const [questions, choices] = [[{ id: "q1" }], [{ id: "clean" }]];

test.for([
  [
    { waitingFor: "answers", questions, choices },
    { for: "answers", questions },
  ],
  [
    { waitingFor: "approval", questions, choices },
    { for: "choice", choices },
  ],
  [{ waitingFor: "approval", choices: [] }, { for: "approval" }],
  [{ waitingFor: "budget" }, { for: "budget", suggestedUsd: 40 }],
  [
    { waitingFor: "budget", budgetUsd: 0.01 },
    { for: "budget", suggestedUsd: 6 },
  ],
  [
    { waitingFor: "budget", budgetUsd: 1, neededUsd: 7.01 },
    { for: "budget", neededUsd: 7.01, suggestedUsd: 8 },
  ],
  [{ waitingFor: "budget", capped: true }, { for: "cap" }],
  [{ waitingFor: "provider" }, { for: "provider" }],
  [{ waitingFor: "resume", questions }, { for: "resume" }],
  [{ status: "failed", tasks: ["david.build"] }, { for: "retry" }],
])("a goal with %j needs %j", ([fields, need]) => {
  expect(needOf(goal(fields))).toEqual(need);
  expect(isFinal(goal(fields))).toBe(false);
});

test.for(["met", "blocked", "failed", "cancelled"])("a %s goal with no open stage is final", (status) => {
  expect(isFinal(goal({ status }))).toBe(true);
  expect(resumption(goal({ status }), 30)).toBeUndefined();
});

test("a running goal is resumed only to change its budget", () => {
  expect(resumption(goal({ status: "running" }), undefined)).toBeUndefined();
  expect(resumption(goal({ status: "running" }), 30)).toEqual({ name: "resume", budgetUsd: 30 });
});

test.for([
  ["met", ["live", "live"], ["0", "1"]],
  ["blocked", ["live", "blocked", "skipped"], ["0", "1"]],
  ["blocked", ["live"], ["0", "exam"]],
  ["blocked", [], []],
  ["running", ["live", "running"], []],
])("a goal that is %s with the floors %j offers to fix %j", ([status, statuses, expected]) => {
  const floors = statuses.map((status, index) => ({ id: `${index}`, status }));
  expect(fixTargets(goal({ status, floors })).map(({ id }) => id)).toEqual(expected);
});
