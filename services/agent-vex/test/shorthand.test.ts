import { expect, test } from "vitest";
import { inFull, ShortCheck } from "../src/checks/shorthand.ts";

const floors = [{ id: "ink", acceptance: [{ text: "It stamps." }, { text: "It dries." }] }];
const spelled = (...checks) =>
  inFull(
    checks.map((check) => ({ ...ShortCheck.parse({ tests: [], ...check }), floor: "ink" })),
    floors,
  );

test.each([
  [2, "It dries."],
  ["2", "It dries."],
  ["criterion 1", "It stamps."],
  ["2. [real] It dries.", "It dries."],
  ["2 stamps make a pair", "2 stamps make a pair"],
  ["1.5 is refused", "1.5 is refused"],
  ["404", "404"],
])("the criterion %j is %j", (criterion, text) => {
  expect(spelled({ criterion, command: "a" })[0].criterion).toBe(text);
});

test("a check without a command takes that of the one before", () => {
  const checks = spelled(...["a", null, "b", undefined].map((command) => ({ criterion: 1, command })));
  expect(checks.map(({ command }) => command)).toEqual(["a", "a", "b", "b"]);
});

test("a number that the plan lacks, or a first check with no command, is refused", () => {
  expect(() => spelled({ criterion: 3, command: "a" })).toThrow("no criterion 3");
  expect(() => spelled({ criterion: 1 })).toThrow("needs a command");
});
