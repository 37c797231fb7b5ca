import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchTests, readReport } from "../src/judging/junit.ts";

/** Written by the real runners, with their stack traces and machine details removed. */
const report = (runner: string) => readFileSync(new URL(`reports/${runner}.xml`, import.meta.url), "utf8");

const JS = {
  passed: ["adds", "calc > adds", "calc adds", "calc › adds", "test/calc.test.js > calc > adds", "cannot divide"],
  failed: ["breaks"],
  skipped: ["later"],
  missing: ["divide", "add", "other > adds", ""],
};
const GO = {
  passed: ["TestAdds", "TestAdds/small numbers", "TestAdds/small_numbers", "TestSome/good", "zero"],
  failed: ["TestSome", "TestSome/bad"],
  skipped: ["TestLater"],
  missing: ["TestAdd", "TestAdds/absent", "TestSome/zero"],
};

test.each(
  Object.entries({
    node: { ...JS, passed: [...JS.passed, 'a < b & "c"', "parent", "child"], skipped: ["later", "unfinished"] },
    "node-exit": { missing: ["adds", "exit.test.mjs", "exit", "test", "mjs"] },
    vitest: { ...JS, missing: [...JS.missing, "v.spec.js"] },
    jest: JS,
    "mocha-xunit": JS,
    // This reporter leaves skipped tests out.
    "mocha-junit-reporter": { ...JS, skipped: [], missing: [...JS.missing, "later"] },
    pytest: {
      passed: ["test_adds", "test_calc.py::TestCalc::test_adds", "TestCalc.test_adds", "test_each", "test_some[a/b]"],
      failed: ["test_breaks", "test_some", "test_calc.py::test_some[c::d]"],
      skipped: ["test_later"],
      missing: ["test_add", "TestOther::test_adds"],
    },
    "go-junit-report": GO,
    gotestsum: GO,
    junit5: {
      passed: ["adds", "adds()", "CalcTest#adds", "each", "each(int)"],
      failed: ["breaks"],
      skipped: ["later"],
    },
  }),
)("names are matched in a report from %s", (runner, byStatus) => {
  const expected = Object.entries(byStatus).flatMap(([status, names]) => names.map((name) => ({ name, status })));
  const names = expected.map(({ name }) => name);
  expect(matchTests(names, readReport(report(runner)))).toEqual(expected);
});

test("every test of that name must have passed, unless the name says which is meant", () => {
  const reported = readReport(`<testsuite name="pytest">
    <testcase classname="tests.test_a" name="test_x"/>
    <testcase classname="tests.test_b" name="test_x"><skipped/></testcase></testsuite>`);
  const outcomes = matchTests(["test_x", "tests/test_a.py::test_x"], reported);
  expect(outcomes.map(({ status }) => status)).toEqual(["skipped", "passed"]);
});

test("titles that only look like files or parameters are kept whole", () => {
  const titles = ["loads config.js", "package.json", "add() sums (fast)", "é &#233;"];
  const cases = titles.map((name) => `<testcase name="${name}" classname="test" file="/project/a.test.js"/>`);
  const outcomes = matchTests(
    [...titles.slice(0, 3), "é é", "add"],
    readReport(`<testsuites>${cases.join("")}</testsuites>`),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "passed", "missing"]);
});

test("reports may follow one another, with a BOM and CRLF", () => {
  const joined = `\ufeff${report("pytest")}${report("vitest")}`.replaceAll("\n", "\r\n");
  expect(readReport(joined)).toEqual([...readReport(report("pytest")), ...readReport(report("vitest"))]);
});

test.each([null, "", "ok 1 - adds", "{}", '<testsuite><testcase name="cut off">', "<a>".repeat(20_000)])(
  "junk %# holds no tests",
  (xml) => expect(readReport(xml)).toEqual([]),
);

test("declared entities are never expanded", () => {
  const xml = `<!DOCTYPE t [<!ENTITY a "boom"><!ENTITY b "&a;&a;">]><testsuite><testcase name="&b;"/></testsuite>`;
  expect(JSON.stringify(readReport(xml))).not.toContain("boom");
});
