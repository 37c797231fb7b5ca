import { equal, output, refusal, test } from "./harness.mjs";

const tool = (...names) => ["node", "csvcut.mjs", ...names];
const many = "é€,x\n".repeat(40_000);

for (const [name, names, input, expected] of [
  ["reorders and repeats", ["b", "a", "b"], "a,b,a\n1, 2 ,3\n", "b,a,b\n 2 ,1, 2 \n"],
  ["BOM, CRLF, empty lines, no last ending", ["a", "b"], '\ufeff"a",b\r\n\r\n1,2\r\n3,', "a,b\n1,2\n3,\n"],
  ["quotes only where needed", ["a", "b"], 'a,b\n"x","y,""z"""\n5" nail,\n', 'a,b\nx,"y,""z"""\n"5"" nail",\n'],
  ["keeps line breaks in fields", ["b"], 'a,b\n1,"x\r\n\ny"\n', 'b\n"x\r\n\ny"\n'],
  ["a lone empty field is no empty line", ["a"], 'a\n""\n\nx\n', 'a\n""\nx\n'],
  ["long input", ["a", "b"], `a,b\n${many}`, `a,b\n${many}`],
]) {
  test(name, () => equal(output(tool(...names), input), expected));
}

test("wrong usage", () => {
  refusal(tool(), "a\n", 2);
  refusal(tool("constructor"), "a\n1\n", 2);
});

test("wrong input", () => {
  for (const input of ["", 'a\n"open\n', 'a\n"x"y\n', "a,b\n1,2\n3\n"]) refusal(tool("a"), input, 1);
});
