import { deepEqual, equal, output, refusal, test } from "./harness.mjs";

const tool = ["node", "cli.js"];
const invoice = (nets, discount) =>
  JSON.stringify({ lines: nets.map((unitCents) => ({ name: "Tea", unitCents, quantity: 1, taxPercent: 10 })), discount });
const total = (nets, discount) => JSON.parse(output(tool, invoice(nets, discount)));
const shares = (nets, discount) => total(nets, discount).lines.map((line) => line.discount);
const rows = (nets, discount) => output([...tool, "--text"], invoice(nets, discount)).split("\n");

test("no discount, no change", () => {
  equal(output(tool, invoice([250])), '{"lines":[{"name":"Tea","net":250,"tax":25}],"subtotal":250,"tax":25,"total":275}\n');
});

test("tax follows the discount", () => {
  const lines = [{ name: "Tea", net: 1000, discount: 155, tax: 84 }];
  deepEqual(total([1000], { cents: 155 }), { lines, subtotal: 1000, discount: 155, tax: 84, total: 929 });
});

test("equal fractions favour earlier lines", () => deepEqual(shares([100, 400, 100], { cents: 2 }), [1, 1, 0]));
test("the largest fraction gets the cent", () => deepEqual(shares([500, 0, 300, 200], { cents: 9 }), [4, 0, 3, 2]));
test("a percent rounds to the even cent", () => equal(total([250], { percent: 1 }).discount, 2));
test("a subtotal of nothing", () => deepEqual(shares([0, 0], { percent: 50 }), [0, 0]));

test("the text row", () => {
  equal(rows([1000], { cents: 105 })[2], "Discount                 -1.05");
  equal(rows([1000], { cents: 0 })[2], "Tax                       1.00");
});

test("wrong discounts", () => {
  for (const discount of [{ cents: 101 }, { percent: 2.5 }, { cents: 0, percent: 5 }, {}, { cents: "5" }]) {
    refusal(tool, invoice([100], discount), 2);
  }
});
