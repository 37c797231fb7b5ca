import { deepEqual, equal, serve, test } from "./harness.mjs";

const call = await serve(["python3", "server.py"]);
const tagged = ({ status, headers }) => `${status} ${headers.get("etag")}`;
const status = async (...request) => (await call(...request)).status;

test("stores any value, null too", async () => {
  equal(tagged(await call("PUT", "/docs/a", { city: "Łódź" })), '201 "1"');
  deepEqual((await call("GET", "/docs/a")).json(), { city: "Łódź" });
  equal(tagged(await call("PUT", "/docs/a", "null")), '200 "2"');
  const read = await call("GET", "/docs/a");
  deepEqual([tagged(read), read.json()], ['200 "2"', null]);
});

test("merges patches", async () => {
  await call("PUT", "/docs/b", { keep: null, drop: 1, list: [1, 2], text: "x", deep: { a: 1 } });
  const patched = await call("PATCH", "/docs/b", { drop: null, list: [null], text: { on: 0, off: null }, deep: { b: 2 } });
  deepEqual(patched.json(), { keep: null, list: [null], text: { on: 0 }, deep: { a: 1, b: 2 } });
  deepEqual((await call("PATCH", "/docs/b", [])).json(), []);
});

test("counts on after a delete", async () => {
  await call("PUT", "/docs/c", 1);
  deepEqual([await status("DELETE", "/docs/c"), await status("GET", "/docs/c")], [204, 404]);
  equal(await status("PUT", "/docs/c", 2, { "if-match": '"1"' }), 412);
  equal(tagged(await call("PUT", "/docs/c", 2, { "if-none-match": "*" })), '201 "2"');
});

test("preconditions, and the order of errors", async () => {
  equal(await status("PUT", "/docs/d", 1, { "if-match": "*" }), 412);
  equal(await status("PATCH", "/docs/d", "{", { "if-match": '"9"' }), 404);
  await call("PUT", "/docs/d", 1);
  equal(await status("PUT", "/docs/d", 2, { "if-none-match": "*" }), 412);
  equal(await status("PATCH", "/docs/d", "{", { "if-match": '"11"' }), 412);
  for (const body of ["{", "", "NaN", "[Infinity]"]) equal(await status("PUT", "/docs/d", body), 400, body);
  equal(tagged(await call("PUT", "/docs/d", 3, { "if-match": '"7", "1"' })), '200 "2"');
  equal(await status("PUT", "/other", 1), 404);
});

test("one of simultaneous writes wins", async () => {
  await call("PUT", "/docs/e", 0);
  const statuses = await Promise.all([1, 2, 3, 4].map((value) => status("PUT", "/docs/e", value, { "if-match": '"1"' })));
  deepEqual(statuses.sort(), [200, 412, 412, 412]);
});
