import { equal, output, refusal, test } from "./harness.mjs";

const tool = ["python3", "split.py"];
const huge = "123456789012345678901234567890123.01";

for (const [name, input, expected] of [
  ["an even split", "Ann 30 Ann Bo Cy\n", "Ann +20.00\nBo -10.00\nCy -10.00\n"],
  ["no expenses", "\n  # none\n", ""],
  ["exact cents", "Ann 19.99 Bo\nAnn\t0.5  Bo", "Ann +20.49\nBo -20.49\n"],
  ["any size", `Ann ${huge} Bo\n`, `Ann +${huge}\nBo -${huge}\n`],
  ["left-over cents go from the left", "Ann 0.10 Zed Bo*2\n", "Ann +0.10\nZed -0.04\nBo -0.06\n"],
  ["case, zero and ties", "Zoë 5 émile\nÉMILE 5 ZOË\nAl 1 al\n", "Zoë 0.00\némile 0.00\nAl 0.00\n"],
]) {
  test(name, () => equal(output(tool, input), expected));
}

for (const line of ["A 5", "A 0.00 B", "A 1e2 B", "A 1.005 B", "A 5. B", "A ٥ B", "A 5 B b", "A 5 B*0", "A 5 B*1_0", "A 5 B2"]) {
  test(`refuses ${line}`, () => equal(refusal(tool, `# trip\n\nA 1 B\n${line}\n`, 1).slice(0, 7), "line 4:"));
}
