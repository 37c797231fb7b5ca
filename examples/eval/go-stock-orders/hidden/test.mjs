import { deepEqual, equal, goBuild, serve, test } from "./harness.mjs";

const call = await serve([goBuild()]);
const set = (sku, available) => call("PUT", `/stock/${sku}`, { available });
const left = async (sku) => (await call("GET", `/stock/${sku}`)).json().available;
const order = (id, ...lines) => call("PUT", `/orders/${id}`, { lines: lines.map(([sku, quantity]) => ({ sku, quantity })) });
const seen = (answer) => [answer.status, answer.json()];

test("none in stock is not unknown", async () => {
  await set("nil", 0);
  deepEqual(seen(await call("GET", "/stock/nil")), [200, { sku: "nil", available: 0 }]);
  equal((await call("GET", "/stock/never")).status, 404);
});

test("all or nothing", async () => {
  await Promise.all([set("a", 5), set("b", 5)]);
  deepEqual(seen(await order("1", ["a", 1], ["z", 1], ["b", 3], ["b", 3], ["z", 1])), [409, { short: ["b", "z"] }]);
  deepEqual([await left("a"), (await call("GET", "/stock/z")).status], [5, 404]);
  deepEqual(seen(await order("1", ["a", 5])), [201, { id: "1", status: "reserved" }]);
});

test("repeats and cancellations count once", async () => {
  await set("c", 4);
  await order("2", ["c", 4]);
  deepEqual(seen(await order("2", ["c", 1], ["c", 3])), [200, { id: "2", status: "reserved" }]);
  equal((await order("2", ["c", 3])).status, 422);
  const cancelled = [200, { id: "2", status: "cancelled" }];
  for (const _ of [1, 2]) deepEqual(seen(await call("DELETE", "/orders/2")), cancelled);
  deepEqual(seen(await order("2", ["c", 4])), cancelled);
  deepEqual([await left("c"), (await call("DELETE", "/orders/none")).status], [4, 404]);
});

test("wrong bodies", async () => {
  for (const body of ["{}", "null", '{"available":1.5}', '{"available":-1}', '{"available":"1"}', '{"available":1} }']) {
    equal((await call("PUT", "/stock/d", body)).status, 400, body);
  }
  for (const lines of [[], [["c", 0]], [["", 1]], [["c", 2], ["c", -1]]]) equal((await order("3", ...lines)).status, 400);
});

test("simultaneous orders", async () => {
  await set("e", 10);
  const answers = await Promise.all(Array.from({ length: 30 }, (_, index) => order(`e${index}`, ["e", 1])));
  deepEqual([answers.filter(({ status }) => status === 201).length, await left("e")], [10, 0]);
});
