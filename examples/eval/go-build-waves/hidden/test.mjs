import { equal, goBuild, output, refusal, test } from "./harness.mjs";

const tool = goBuild();

for (const [name, targets, input, expected] of [
  ["the longest path decides", [], "app: lib util\nlib: util\nZ:\n", "Z util\nlib\napp\n"],
  ["rules add up", [], "a: b b # c: d\r\n\r\n \ta\t:c\r\nc:b", "b\nc\na\n"],
  ["no rules", [], "# none\n", ""],
  ["a long line", [], `a:${" bb".repeat(400_000)} c\n`, "bb c\na\n"],
  ["arguments leave a cycle out", ["a", "leaf", "a"], "a: b\nx: y leaf\ny: x\n", "b leaf\na\n"],
]) {
  test(name, () => equal(output([tool, ...targets], input), expected));
}

test("a cycle's members, and no others", () => {
  const input = "top: b\nb: a\na: b bridge\nbridge: self\nself: self leaf\n";
  equal(refusal([tool], input, 1).trim(), "cycle: a b self");
});

test("cycles that share targets", () => equal(refusal([tool], "a: b c\nb: a\nc: b\n", 1).trim(), "cycle: a b c"));

test("wrong input", () => {
  for (const line of ["a", "a b: c", ": c", "a: b: c", "a # : b"]) {
    equal(refusal([tool], `# rules\n\n${line}\n`, 2).slice(0, 7), "line 3:");
  }
  refusal([tool, "c"], "a: b\n", 2);
});
