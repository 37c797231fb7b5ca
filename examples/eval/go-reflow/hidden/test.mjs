import { equal, goBuild, output, refusal, test } from "./harness.mjs";

const tool = goBuild();

for (const [name, width, input, expected] of [
  ["fills to the exact width", 7, "one\ttwo  three\n go on", "one two\nthree\ngo on\n"],
  ["counts code points", 9, "café žluť naïve\n", "café žluť\nnaïve\n"],
  ["a no-break space holds", 4, "a 10\u00a0km\n", "a\n10\u00a0km\n"],
  ["long words stay whole", 4, "enormous a b\n- gigantic c\n", "enormous\na b\n- gigantic\n  c\n"],
  ["blank lines collapse", 20, "\r\n\r\na\r\n     \r\n\t\r\nb\r\n\r\n", "a\n\nb\n"],
  ["nothing gives nothing", 5, " \n\n", ""],
  ["items hang", 9, "list:\n- aa bb cc\ndd ee\n- ff\n-gg\n", "list:\n- aa bb\n  cc dd\n  ee\n- ff -gg\n"],
  ["a bare dash is a word", 9, "a\n- \nb\n", "a - b\n"],
  ["verbatim lines", 6, "- a\n    - x   y  \r\nbb cc dd\n", "- a\n    - x   y  \nbb cc\ndd\n"],
  ["a long line", 5, "ab ".repeat(400_000), "ab ab\n".repeat(200_000)],
]) {
  test(name, () => equal(output([tool, `${width}`], input), expected));
}

test("wrong usage", () => {
  for (const args of [[], ["0"], ["ten"], ["5", "6"]]) refusal([tool, ...args], "", 2);
});
