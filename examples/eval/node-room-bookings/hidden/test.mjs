import { deepEqual, equal, serve, test } from "./harness.mjs";

const call = await serve(["node", "server.mjs"]);
const at = (time, zone = "Z") => `2031-05-04T${time}:00${zone}`;
const book = (room, start, end) => call("POST", `/rooms/${room}/bookings`, { start, end, who: "Ada" });

test("answers in UTC, with the room decoded", async () => {
  const made = await book("blue%20room", at("09:30", "+02:00"), at("10:00", "+02:00"));
  const { id, ...rest } = made.json();
  deepEqual([made.status, typeof id], [201, "string"]);
  deepEqual(rest, { room: "blue room", start: at("07:30"), end: at("08:00"), who: "Ada" });
});

test("neighbours fit, and conflicts come in order", async () => {
  const late = (await book("a", at("10:00"), at("11:00"))).json();
  const early = (await book("a", at("09:00"), at("10:00"))).json();
  const around = await book("a", at("08:00"), at("12:00"));
  deepEqual([around.status, around.json().conflicts], [409, [early.id, late.id]]);
  deepEqual((await call("GET", "/rooms/a/bookings")).json(), [early, late]);
});

test("overlaps across offsets", async () => {
  await book("b", at("09:00"), at("10:00"));
  equal((await book("b", at("14:45", "+05:30"), at("15:00", "+05:30"))).status, 409);
  equal((await book("b", at("09:00", "-03:00"), at("10:00", "-03:00"))).status, 201);
});

test("deletes only in its own room, whatever that is called", async () => {
  deepEqual((await call("GET", "/rooms/constructor/bookings")).json(), []);
  const { id } = (await book("__proto__", at("09:00"), at("10:00"))).json();
  const remove = async (room) => (await call("DELETE", `/rooms/${room}/bookings/${id}`)).status;
  deepEqual([await remove("c"), await remove("__proto__"), await remove("__proto__")], [404, 204, 404]);
  equal((await book("__proto__", at("09:00"), at("10:00"))).status, 201);
});

test("refuses wrong bodies, and lives on", async () => {
  const good = { start: at("09:00"), end: at("10:00"), who: "Ada" };
  const changes = [{ start: "2031-02-30T09:00:00Z" }, { start: at("09:00", "") }, { end: good.start }, { who: " " }, { who: 7 }];
  for (const body of ["{", "null", "[]", ...changes.map((change) => ({ ...good, ...change }))]) {
    equal((await call("POST", "/rooms/d/bookings", body)).status, 400, JSON.stringify(body));
  }
  await call("GET", "/rooms/%E0%A4/bookings");
  equal((await call("GET", "/nothing")).status, 404);
});
